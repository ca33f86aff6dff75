"""Which images are scored, and whether a model has seen them."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from uavmap.detection.card import ModelCard
from uavmap.errors import InputError
from uavmap.training.dataset import divide
from uavmap.training.formats.origins import source_photos
from uavmap.training.formats.supplied import Supplied
from uavmap.training.labelled import Labelled, count_objects
from uavmap.training.lineage import count_seen


@dataclass(frozen=True)
class Selection:
    split: str
    description: str
    images: list[Labelled]
    names: list[str]
    """Each image's path inside the set."""
    warnings: list[str]


def select(supplied: Supplied, cards: Sequence[ModelCard | None], split: str | None) -> Selection:
    """Without `split`: test, or else val, or else all. For a model trained on this set, as training divided it."""
    every = supplied.images
    records = [count_seen(card, every) for card in cards]
    splits, how, warnings = supplied.splits, "the set's own", []
    # Older models record only the name of their set.
    names = [card.provenance.get("data") for card in cards if card and not card.trained_on]
    knows_set = any(record and record.trained_on for record in records) or supplied.root.resolve().name in names
    if trained_here := knows_set and count_objects(splits["train"]) > 0:
        dataset = divide(supplied)
        splits = {"train": dataset.training, "val": dataset.held_out, "test": dataset.test}
        for name in ("val", "test"):
            # Other detectors were presumably trained on the set's own training images.
            if None in cards and (given := {image.path for image in supplied.splits[name]}):
                splits[name] = [image for image in splits[name] if image.path in given] or splits[name]
    split = split or next((name for name in ("test", "val") if count_objects(splits[name])), "all")
    images = every if split == "all" else splits[split]
    if not count_objects(images):
        raise InputError(f"{supplied.root} has no labelled objects in a {split} split. Give --split all, or another.")
    if trained_here and split != "all" and images != supplied.splits[split]:
        how = "training's"
    elif split in ("val", "test") and None in records:
        photos = source_photos([*splits["train"], *images])
        trained = set(photos[: len(splits["train"])])
        if shared := sum(photo in trained for photo in photos[len(splits["train"]) :]):
            warnings.append(
                f"{shared} of these {len(images)} images share a photo with the set's training images, which flatters "
                "any detector that was trained on those."
            )
    description = "the whole set" if split == "all" else f"{how} {split} split"
    return Selection(split, description, images, [_name(image.path, supplied.root) for image in images], warnings)


def _name(path: Path, root: Path) -> str:
    return (path.relative_to(root) if path.is_relative_to(root) else path).as_posix()
