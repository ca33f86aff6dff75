"""Mistakes in a command line get one message with the remedy, and no screenful of usage."""

import argparse
import re
from typing import NoReturn

from uavmap.cli.terminal import complain

PLAINER = {
    r"^argument (\S+): invalid (?:float|litres) value: (.*)": r"\1 is \2; give a plain number, as 1200 or 0.5",
    r"^argument (\S+): invalid int value: (.*)": r"\1 is \2; give a whole number",
    r"^argument (\S+): invalid number_or_all value: (.*)": r"\1 is \2; give a whole number, or `all`",
    r"^argument (\S+): expected one argument": r"\1 needs a value after it",
    r"^the following arguments are required: (.*)": r"Give \1 too",
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        if choice := re.match(r"argument (\S+): invalid choice: (.*) \(choose from (.*)\)$", message):
            name, given, known = choice.groups()
            message = f"{name} is {given}; give one of " + known.replace("'", "")
        for pattern, plainer in PLAINER.items():
            message = re.sub(pattern, plainer, message)
        complain("uavmap: ", f"{message}. See `{self.prog} --help`.")
        self.exit(2)

    def refuse(self, left_over: list[str], run: argparse.ArgumentParser) -> NoReturn:
        """The first of the arguments that this command had no use for."""
        word = left_over[0].partition("=")[0]
        if not word.startswith("-"):
            self.error(
                f"{left_over[0]!r} is left over. Put a name that has spaces in quotes, and one file after an option"
            )
        if self.prog.endswith("prescribe") and word in run.format_usage().replace("[", " ").split():
            self.error(
                f"{word} is an option of `uavmap run`. Run the flight again with it, and with your other options"
            )
        self.error(f"`{self.prog}` has no option {word}")
