"""Text as a terminal should show it."""

import re
import shutil
import sys
import textwrap
from collections.abc import Iterable
from typing import TextIO

NARROWEST, WIDEST = 40, 110


def printable(text: str) -> str:
    """A file's name may hold a terminal's control codes."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", lambda code: ascii(code[0])[1:-1], text)


def labelled(label: str, text: str, stream: TextIO | None = None) -> str:
    """Wrapped between words, beside its label. In a pipe or a log it stays one line, for programs that search it."""
    text = printable(text)
    if not (stream or sys.stdout).isatty():
        return label + text
    # A command between backticks stays on one line, to be copied. `printable` has left no NUL to confuse with these.
    wrapped = textwrap.fill(
        re.sub("`[^`]*`", lambda command: command[0].replace(" ", "\0"), text),
        min(max(shutil.get_terminal_size().columns - 1, NARROWEST), WIDEST),
        initial_indent=label,
        subsequent_indent=" " * len(label),
        break_long_words=False,
        break_on_hyphens=False,
    )
    return wrapped.replace("\0", " ")


def complain(label: str, text: str) -> None:
    print(labelled(label, text, sys.stderr), file=sys.stderr)


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        complain("Warning: ", warning)
