"""Tells from their names which images are tiles or altered copies of one photo."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from uavmap.training.labelled import Labelled

ALTERATIONS = (
    r"aug(ment(ed)?)?|copy|copied|labelled|orig(inal)?|[hv]?flip(ped)?([-_]?(h|v|lr|ud|horizontal|vertical))?|mirror(ed)?"
    r"|rot(ated?)?|blur(red)?|noise|noisy|bright(ness)?|dark|contrast|clahe"
)
ROBOFLOW = re.compile(r"(_(jpe?g|png|bmp|tiff?|webp))?\.rf\..*")
ALTERED = re.compile(rf"([-_ .]+({ALTERATIONS})([-_]?\d{{1,3}})?)+$")
NAMED_TILE = re.compile(r"(?<=.)([-_.]+(tile|crop|patch|slice|part)([-_]*[a-z]?\d+)+|([-_]+(x|y|r|c|row|col)\d+){2})$")
NUMBERED_TILE = re.compile(r"(.*?\d[a-z]*)([-_]+(\d{1,3}|[1-9]\d{3})){1,4}")
"""A name with a number of its own, and then an index or offsets: DSC_1046_3, or DJI_0001_1280_640."""
LARGEST_TILE_PX = 1600
MOST_TILES = 200


def source_photos(images: Sequence[Labelled]) -> list[str]:
    """A name for each image's photo. Tiles of a single mosaic count as photos, as there is nothing else to split by."""
    folders = [f"{image.path.parent.as_posix()}/" for image in images] if _restarts(images) else [""] * len(images)
    originals = [ALTERED.sub("", ROBOFLOW.sub("", image.path.stem.casefold())) for image in images]
    photos = [_photo(name, max(image.size_px)) for name, image in zip(originals, images, strict=True)]
    tiles = Counter(photo for photo, _ in set(zip(photos, originals, strict=True)))
    # So many are the numbered photos of one site or day.
    photos = [
        photo if tiles[photo] <= MOST_TILES or NAMED_TILE.search(name) else name
        for photo, name in zip(photos, originals, strict=True)
    ]
    labelled = {photo for photo, image in zip(photos, images, strict=True) if len(image.boxes)}
    names = photos if len(labelled) > 1 else originals
    return [folder + name for folder, name in zip(folders, names, strict=True)]


def _photo(name: str, longest_px: int) -> str:
    if NAMED_TILE.search(name):
        return ALTERED.sub("", NAMED_TILE.sub("", name))
    numbered = NUMBERED_TILE.fullmatch(name)
    return numbered[1] if numbered and longest_px <= LARGEST_TILE_PX else name


def _restarts(images: Sequence[Labelled]) -> bool:
    """Whether folders use the same names for other pictures, as when each is numbered from 1."""
    namesakes = defaultdict(list)
    for image in images:
        namesakes[image.path.name].append(image)
    return any(len({image.fingerprint() for image in same}) > 1 for same in namesakes.values() if len(same) > 1)
