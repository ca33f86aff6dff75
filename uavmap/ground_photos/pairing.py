"""Which photos show the front and the back of which tree."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from uavmap.counting.hand_counts import loosely, some_of
from uavmap.detection.drawing import DRAWN_SUFFIX
from uavmap.errors import InputError
from uavmap.frames.pixels import find_images
from uavmap.tables import TREE_NAMES, read_table
from uavmap.training.formats.files import Files

SIDES = ("front", "back")
PLAIN_WORDS = ("front", "back|rear")
OTHER_WORDS = {
    "east and west": ("east|e$", "west|w$"),
    "north and south": ("north|n$", "south|s$"),
    "sun and shade": ("sun|sunny", "shade|shady"),
    "left and right": ("left|l$", "right|r$"),
    "F and B": ("f$", "b$"),
    "A and B": ("a$", "b$"),
}
"""These could also be blocks or rows, so they count only where they pair most photos, and letters only at the end."""
NUMBERED = re.compile(r"(.*\d.*?)[-_ (]+(?:side[-_ ]?)?0?([12])\)?", re.IGNORECASE)
SEPARATORS = "-_ ./()"
Claim = tuple[str, int, str]
"""A tree's name, the side, and the photo's path inside the folder."""


@dataclass(frozen=True)
class Tree:
    name: str
    photos: tuple[str | None, str | None]
    """Front and back, as paths inside the folder."""


@dataclass(frozen=True)
class Pairing:
    trees: list[Tree]
    method: str
    warnings: list[str]


def pair_photos(folder: Path, table: Path | None = None) -> Pairing:
    photos = [path.relative_to(folder).as_posix() for path in find_images(folder)] if folder.is_dir() else []
    photos = [photo for photo in photos if not photo.endswith(DRAWN_SUFFIX)]
    if not photos:
        raise InputError(f"There are no JPEG, PNG or TIFF photos in {folder}. Give the folder that holds them.")
    method, claims = (f"by {table.name}", _from_table(table, folder)) if table else _from_names(photos)
    sides: dict[str, list[str | None]] = defaultdict(lambda: [None, None])
    names: dict[str, str] = {}
    for name, side, photo in claims:
        names.setdefault(loosely(name), name)
        if (other := sides[loosely(name)][side]) not in (None, photo):
            raise InputError(
                f"{other} and {photo} are both the {SIDES[side]} of {name}, and would count its fruit twice. "
                "Remove one, or list the photos in a table for --pairs."
            )
        sides[loosely(name)][side] = photo
    order = sorted(names, key=lambda key: [word.zfill(20) if word.isdecimal() else word for word in key.split()])
    trees = [Tree(names[key], (sides[key][0], sides[key][1])) for key in order]
    warnings = []
    if unused := sorted(set(photos) - {photo for _, _, photo in claims}):
        warnings.append(f"These photos belong to no tree and side, and are left out: {some_of(unused)}.")
    if single := [tree.name for tree in trees if None in tree.photos]:
        warnings.append(
            f"These trees have one photo, and so no total: {some_of(single)}. Name photos like 12_front.jpg and "
            "12_back.jpg, or list them in a table for --pairs."
        )
    return Pairing(trees, method, warnings)


def _from_table(path: Path, folder: Path) -> list[Claim]:
    columns = {side: (side, f"{side}_photo", f"{side}_image", f"{side}_file") for side in SIDES}
    table, files = read_table(path, {"tree": TREE_NAMES} | columns), Files(folder)
    claims: dict[str, Claim] = {}
    for side, column in enumerate(SIDES):
        for row, (name, cell) in enumerate(zip(table.text("tree"), table.text(column), strict=True)):
            if not cell:
                continue
            if not name or not (file := files.find(cell, folder / path.name)):
                raise table.fault(row, f"{cell} is not a photo in {folder}" if name else "the tree has no name")
            photo = file.relative_to(folder).as_posix()
            if claims.setdefault(photo, (name, side, photo)) != (name, side, photo):
                raise table.fault(row, f"{cell} is also the {SIDES[claims[photo][1]]} of {claims[photo][0]}")
    if not claims:
        raise InputError(f"{path} lists no photos. Fill in its columns front and back.")
    return list(claims.values())


def _from_names(photos: Sequence[str]) -> tuple[str, list[Claim]]:
    """The reading of the names that gives the most trees just one front and one back."""
    plain = max(_by_words(photos, PLAIN_WORDS), key=_pairs)
    if plain:
        return "by the words front and back", plain
    options = [(f"by {name}", claims) for name, words in OTHER_WORDS.items() for claims in _by_words(photos, words)]
    options = [(method, claims) for method, claims in options if 4 * _pairs(claims) > len(photos)]
    # Numbers and folders may mean anything, so they count only where they pair every photo.
    numbered = [(NUMBERED.fullmatch(_stem(photo)), photo) for photo in photos]
    places = Counter[str]()
    by_folder = []
    for photo in photos:
        folder = PurePosixPath(photo).parent.as_posix()
        by_folder.append((folder, min(places[folder], 1), photo))
        places[folder] += 1
    for method, claims in (
        ("by the 1 and 2 that end their names", [(found[1], int(found[2]) - 1, at) for found, at in numbered if found]),
        ("by their folders, the first name being the front", [claim for claim in by_folder if claim[0] != "."]),
    ):
        options += [(method, claims)] * (2 * _pairs(claims) == len(photos))
    alone = "not at all: each is taken for a tree's front", [(_stem(photo), 0, photo) for photo in photos]
    return max(options, key=lambda option: _pairs(option[1]), default=alone)


def _by_words(photos: Sequence[str], words: tuple[str, str]) -> Iterator[list[Claim]]:
    """The tree is named by all but the side's word; or, as times and counters differ, by what is before or after it."""
    # A word ends at anything but a letter, or where the case changes: tree12Front.
    edge = r"(?:(?<![^\W\d_])|(?![^\W\d_])|(?<=[a-z])(?=[A-Z]))"
    pattern = re.compile(
        rf"(.*){edge}(?i:(?:side[-_ ]?)?(?:({words[0]})|{words[1]})(?:[-_ ]?(?:side|view))?){edge}(.*)"
    )
    found = [(match, photo) for photo in photos if (match := pattern.fullmatch(_stem(photo)))]
    parts = [
        (match[1].strip(SEPARATORS), match[3].strip(SEPARATORS), match[2] is None, photo) for match, photo in found
    ]
    yield [("_".join(filter(None, (start, end))) or "tree", side, photo) for start, end, side, photo in parts]
    yield [(start, side, photo) for start, _, side, photo in parts if start]
    yield [(end, side, photo) for _, end, side, photo in parts if end]
    # In a folder for each tree, or in folders for each side or day whose names say nothing of the tree.
    yield [(start.rpartition("/")[0], side, photo) for start, _, side, photo in parts if "/" in start]
    yield [(start.rpartition("/")[2], side, photo) for start, _, side, photo in parts if "/" in start]


def _stem(photo: str) -> str:
    return photo.rpartition(".")[0]


def _pairs(claims: Sequence[Claim]) -> int:
    sides = Counter((loosely(name), side) for name, side, _ in claims)
    return sum(count == sides[name, 1] == 1 for (name, side), count in sides.items() if side == 0)
