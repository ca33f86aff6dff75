"""The files of a set: which image a label file means, and which split a path belongs to."""

import filecmp
import os
import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path, PureWindowsPath
from unicodedata import normalize
from urllib.parse import unquote

from uavmap.errors import InputError
from uavmap.frames.pixels import IMAGE_SUFFIXES

PICTURE_SUFFIXES = IMAGE_SUFFIXES | {".bmp", ".webp"}
SPLIT_WORDS = {
    "train": "train",
    "training": "train",
    "val": "val",
    "valid": "val",
    "validation": "val",
    "test": "test",
    "testing": "test",
}
NOT_PHOTOS = re.compile(r"(.*[-_ ])?(masks?|segmentation(class|object)|visuali[sz]ations?)", re.IGNORECASE)


def list_files(folder: Path) -> list[Path]:
    """In name order, through linked folders too, and without hidden files."""
    files: list[Path] = []
    visited = set()
    for place, folders, names in os.walk(folder, followlinks=True):
        if (real := Path(place).resolve()) in visited:
            folders.clear()
            continue
        visited.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith((".", "@eaDir", "__MACOSX")))
        files += [Path(place, name) for name in names if not name.startswith(".")]
    return sorted(files)


def pictures(files: Iterable[Path]) -> list[Path]:
    return [file for file in files if file.suffix.lower() in PICTURE_SUFFIXES]


def split_in(name: str) -> str | None:
    """The split that a name such as `instances_val2017` or `CitDet-test` mentions, if it mentions just one."""
    splits = {SPLIT_WORDS[word] for word in re.findall("[a-z]+", name.lower()) if word in SPLIT_WORDS}
    return splits.pop() if len(splits) == 1 else None


class Files:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.all = list_files(root)
        self.images = [
            image
            for image in pictures(self.all)
            if not any(map(NOT_PHOTOS.fullmatch, image.parent.parts[len(root.parts) :]))
        ]
        self._by_stem = defaultdict(list)
        for image in self.images:
            self._by_stem[_plain(image.stem)].append(image)
        folders = {name for folder in {file.parent for file in self.all} for name in folder.parts[len(root.parts) :]}
        # `test_plot` is a place, unless there is a folder for training too.
        has_training = "train" in map(split_in, folders)
        self._splits = {name: split_in(name) for name in folders if has_training or name.lower() in SPLIT_WORDS}

    def ending(self, *suffixes: str) -> list[Path]:
        return [file for file in self.all if file.suffix.lower() in suffixes]

    def split_of(self, file: Path) -> str | None:
        """By its innermost folder that names one."""
        return next(filter(None, map(self._splits.get, file.parent.parts[len(self.root.parts) :][::-1])), None)

    def image_of(self, labels: Path, stated: str = "") -> Path | None:
        """For a file that labels one image. Its own name counts first, as the one inside goes stale on renaming."""
        if _plain(PureWindowsPath(stated).stem) == _plain(labels.stem):
            return self.find(stated, labels)
        return self.find(labels.stem, labels) or self.find(stated, labels)

    def find(self, name: str, labels: Path, split: str | None = None) -> Path | None:
        """The image that `labels` calls `name`, which may be a path on another machine, or lack its suffix."""
        path = PureWindowsPath(name)
        stem = path.stem if path.suffix.lower() in PICTURE_SUFFIXES else path.name
        candidates = self._by_stem.get(_plain(stem)) or self._by_stem.get(_plain(unquote(stem)), [])
        if own := self.split_of(labels):
            candidates = [image for image in candidates if self.split_of(image) in (own, None)]
        if len(candidates) < 2:
            return next(iter(candidates), None)

        def fit(image: Path) -> tuple[int, ...]:
            return (
                image.suffix.lower() == path.suffix.lower(),
                self.split_of(image) == (split or own),
                image == labels.parent / path.as_posix(),
                _shared(path.parent.parts[::-1], image.parent.parts[::-1]),
                _shared(labels.parts, image.parts),
                _shared(labels.parent.parts[::-1], image.parent.parts[::-1]),
                "images" in image.parent.name.lower(),
            )

        best, second = sorted(candidates, key=fit, reverse=True)[:2]
        if fit(best) == fit(second) and not filecmp.cmp(best, second, shallow=False):
            raise InputError(f"{name} in {labels} could be {best} or {second}. Move or rename one of them.")
        return best


def _plain(name: str) -> str:
    return normalize("NFC", name).casefold()


def _shared(first: tuple[str, ...], second: tuple[str, ...]) -> int:
    """How many parts agree, from the start."""
    agree = [_plain(one) == _plain(other) for one, other in zip(first, second, strict=False)]
    return [*agree, False].index(False)
