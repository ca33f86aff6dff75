"""What a model has learnt from, itself or through the weights that it started with."""

from collections.abc import Sequence
from dataclasses import dataclass

from uavmap.detection.card import ModelCard
from uavmap.training.labelled import Labelled

TREES_KEY = "taught_on"
"""In a card's provenance: the trees that `teach` has shown to the model or to its parents."""


@dataclass(frozen=True)
class Seen:
    trained_on: int
    tuned_on: int


def count_seen(card: ModelCard | None, images: Sequence[Labelled]) -> Seen | None:
    """None for a detector that does not record its images."""
    if not card or not card.trained_on:
        return None
    learnt = set(card.trained_on)
    trained, tuned = (set(map(whole_image, keys)) for keys in (card.trained_on, card.tuned_on))
    held_strips = {key for key in card.tuned_on if learnt.isdisjoint([key, whole_image(key)])}
    keys = [image.fingerprint() for image in images]
    unlearnt = [key for key in keys if key in held_strips or whole_image(key) not in trained]
    return Seen(len(keys) - len(unlearnt), sum(whole_image(key) in tuned for key in unlearnt))


def whole_image(fingerprint: str) -> str:
    """The same for all the strips of one image."""
    return fingerprint.partition("/")[0]
