"""How a network is trained: our own schedule for short budgets, and those of the three studies."""

import math
from dataclasses import dataclass, replace

OPTIMISERS = ("muon", "sgd", "adam")
AUGMENTATIONS = (
    *("mosaic", "rotation", "mixup", "colour", "shadow", "overexposure", "occlusion", "clahe", "blur", "noise"),
)


@dataclass(frozen=True)
class Schedule:
    optimiser: str
    rate: float
    """The peak learning rate. It falls to a hundredth."""
    crop_px: int
    augmentations: tuple[str, ...]
    batch: int | None = None
    """None suits the device."""
    cpu_batch: int = 8
    step_crops: int = 1
    """The gradients of as many batches are summed as it takes to reach so many crops."""
    epochs: int | None = None
    warm_up: float = 0.03
    """A share of the training."""
    first_share: float = 0.05
    """Of the peak rate, where the warm-up begins."""
    cosine: bool = True
    momentum: float = 0.9
    weight_decay: float = 0.0005
    patience: int | None = None
    """Training stops after so many epochs without a better held-out score, and keeps the best weights."""
    most_epochs: int | None = None
    """Where the clock decides, training ends after so many all the same, as more would learn the images by heart."""

    def rate_at(self, progress: float) -> float:
        if progress < self.warm_up:
            return self.rate * (self.first_share + (1 - self.first_share) * progress / self.warm_up)
        after = (progress - self.warm_up) / (1 - self.warm_up)
        return self.rate * (0.01 + 0.99 * ((1 + math.cos(math.pi * after)) / 2 if self.cosine else 1 - after))


# The studies trained with ultralytics. Where they are silent, its defaults stand: three epochs of warm-up, a step
# for every 64 images, and mosaics with changes of colour.
SCHEDULES = {
    "quick": Schedule("muon", 6e-3, 256, ("mosaic", "colour", "blur", "noise"), weight_decay=0.05),
    "mango": Schedule(
        "sgd", 0.01, 640, ("mosaic", "colour"), 64, 64, epochs=200, warm_up=3 / 200, first_share=0.1, momentum=0.937
    ),
    "cfadet": Schedule(
        "adam",
        0.01,
        640,
        ("mosaic", "mixup", "colour", "clahe", "blur"),
        16,
        64,
        epochs=1000,
        warm_up=3 / 1000,
        momentum=0.937,
        patience=50,
    ),
    "cbd": Schedule(
        "sgd",
        0.01,
        800,
        ("mosaic", "colour", "shadow", "overexposure", "occlusion", "blur"),
        4,
        64,
        epochs=200,
        warm_up=3 / 200,
        cosine=False,
    ),
}
FINE_TUNING = replace(
    SCHEDULES["quick"],
    rate=5e-3,
    augmentations=("mosaic", "rotation", "colour", "blur", "noise"),
    warm_up=0.08,
    cosine=False,
    cpu_batch=4,
    most_epochs=100,
)
"""What `quick` is for the starter's network, which never starts from random weights."""
MANY_OBJECTS = 5000
FINE_TUNING_ON_MANY = replace(FINE_TUNING, augmentations=SCHEDULES["quick"].augmentations, rate=3e-3, cpu_batch=8)
"""So many objects show every angle by themselves, and turned boxes are not exact."""


def fine_tuning(objects: int) -> Schedule:
    return FINE_TUNING if objects < MANY_OBJECTS else FINE_TUNING_ON_MANY
