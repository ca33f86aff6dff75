"""The files of a folder, without those that cards and computers add."""

import os
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path

HIDDEN = (".", "@eaDir", "__MACOSX", "$RECYCLE.BIN", "System Volume Information", "lost+found")
PLACEHOLDER = ".icloud"
"""Hidden, but it stands for a file that is not on this computer."""
RUN_MARKER = "uavmap.json"


def visible_files(folder: Path, on_closed: Callable[[Path], None] = lambda folder: None) -> Iterator[Path]:
    """Broken links are among them. Linked folders are entered once, and run folders are not.

    `on_closed` hears of each sub-folder that cannot be listed.
    """
    waiting, entered = deque([folder]), set(folder.resolve().parents)
    while waiting:
        current = waiting.popleft()
        if (real := current.resolve()) in entered:
            continue
        entered.add(real)
        try:
            entries = sorted(os.scandir(current), key=lambda entry: entry.name)
        except OSError:
            if current == folder:
                raise
            on_closed(current)
            continue
        if current != folder and any(entry.name == RUN_MARKER for entry in entries):
            continue
        for entry in entries:
            if entry.name.startswith(HIDDEN) and not entry.name.endswith(PLACEHOLDER):
                continue
            if entry.is_symlink() and os.path.isdir(entry):  # noqa: PTH112, since it raises nothing
                waiting.append(current / entry.name)
            elif entry.is_dir(follow_symlinks=False):
                # Before any link to it, so that its files keep their own names.
                waiting.appendleft(current / entry.name)
            else:
                yield current / entry.name
