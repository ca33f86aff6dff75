"""Where a run's boxes come from: a detector, or the user's files."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from uavmap.detection.boxes import Boxes
from uavmap.detection.detector import Detector, open_detector
from uavmap.detection.imported import read_detections
from uavmap.errors import InputError
from uavmap.frames.frame import Flight
from uavmap.pipeline.cache import digest
from uavmap.pipeline.settings import Settings
from uavmap.recipes.recipe import Recipe
from uavmap.surface.imported import Rasters


@dataclass(frozen=True, eq=False)
class Source:
    """Holds a detector or boxes, or neither where only the trees are wanted."""

    description: str
    fingerprint: str
    class_names: tuple[str, ...]
    is_target: np.ndarray
    detector: Detector | None = None
    boxes: dict[str, Boxes] | None = None
    warnings: tuple[str, ...] = ()

    @property
    def is_blind(self) -> bool:
        return self.detector is None and self.boxes is None

    @property
    def contents(self) -> str:
        """Unlike the fingerprint, the same on every machine and in every release."""
        return self.detector.contents if self.detector else self.fingerprint

    @property
    def threshold(self) -> float:
        return self.detector.threshold if self.detector else 0.0


def open_source(imagery: Flight | Rasters, recipe: Recipe, settings: Settings) -> Source:
    model, detections = settings.model, settings.detections
    if model == "none":
        classes, advice = recipe.target.classes, "No detector was used, so no tree is counted. Next: `uavmap teach`."
        return Source("none", "none", classes, np.ones(len(classes), bool), warnings=(advice,))
    if detections and isinstance(imagery, Flight):
        imported = read_detections(detections, imagery.frames)
        names = imported.class_names or _unnamed_class(imported.boxes, recipe, detections)
        is_target, warnings = _targets(names, recipe, detections)
        contents = [
            (name, *(values.tobytes() for values in vars(boxes).values())) for name, boxes in imported.boxes.items()
        ]
        description, warnings = f"boxes from {detections.resolve().name}", imported.warnings + warnings
        return Source(description, digest(contents, names), names, is_target, boxes=imported.boxes, warnings=warnings)
    if not isinstance(model, Path) and not recipe.detector.bundled:
        raise InputError(f"No detector comes with the recipe {recipe.name}. {recipe.detector.advice}")
    detector = open_detector(model if isinstance(model, Path) else None, settings.device, settings.precision)
    is_target, warnings = _targets(detector.class_names, recipe, detector.name)
    description = "the bundled starter model" if detector.bundled else f"the model {detector.name}"
    if detector.bundled:
        warnings += (recipe.detector.advice,)
    return Source(description, detector.fingerprint, detector.class_names, is_target, detector, warnings=warnings)


def _unnamed_class(boxes: dict[str, Boxes], recipe: Recipe, path: Path) -> tuple[str, ...]:
    numbers = np.unique(Boxes.join(list(boxes.values())).class_id).tolist() or [0]
    if len(numbers) > 1:
        raise InputError(
            f"{path} holds the classes {', '.join(map(str, numbers))}, and does not say which are "
            f"{recipe.target.noun}. Put a classes.txt beside the boxes, with one name on each line."
        )
    return (*(f"class {number}" for number in range(numbers[0])), recipe.target.classes[0])


def _targets(names: tuple[str, ...], recipe: Recipe, source: object) -> tuple[np.ndarray, tuple[str, ...]]:
    wanted = {name.casefold() for name in recipe.target.classes}
    is_target = np.array([name.strip().casefold() in wanted for name in names])
    if is_target.any():
        return is_target, ()
    if len(names) == 1:
        return np.array([True]), (f'The detector\'s only class, "{names[0]}", was counted as {recipe.target.noun}.',)
    raise InputError(
        f"{source} has the classes {', '.join(names[:12])}{' and more' if names[12:] else ''}, but the recipe "
        f"{recipe.name} counts {' or '.join(recipe.target.classes)}. Copy the recipe, and list the classes to count "
        "in target.classes."
    )
