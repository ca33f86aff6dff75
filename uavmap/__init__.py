"""From a drone flight over a flowering orchard to counts per tree and a sprayer prescription."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.3.0"

# Loaded on first use, so that `uavmap --help` and each worker import only what they need.
_HOMES = {
    "BUNDLED": "detection.card.BUNDLED",
    "EvaluationSettings": "evaluation.evaluate.Settings",
    "FrameStore": "cameras.features.FrameStore",
    "InputError": "errors.InputError",
    "Scene": "simulation.scene.Scene",
    "Settings": "pipeline.settings.Settings",
    "SpraySettings": "prescription.settings.SpraySettings",
    "TrainingSettings": "training.settings.Settings",
    "build_surface": "surface.build.build_surface",
    "check_flight": "checking.verdict.check_flight",
    "choose_views": "counting.views.choose_views",
    "count_trees": "counting.tally.count_trees",
    "detect_views": "pipeline.detections.detect_views",
    "evaluate": "evaluation.evaluate.evaluate",
    "export_model": "detection.export.exporting.export_model",
    "find_orchard": "trees.find.find_orchard",
    "load_recipe": "recipes.recipe.load_recipe",
    "open_detector": "detection.detector.open_detector",
    "place_cameras": "cameras.placement.place_cameras",
    "prescribe_again": "pipeline.represcribe.prescribe_again",
    "read_flight": "frames.flight.read_flight",
    "run": "pipeline.run.run",
    "simulate": "simulation.flight.simulate",
    "train": "training.train.train",
    "usable_views": "counting.usable.usable_views",
}

if TYPE_CHECKING:
    from uavmap.cameras.features import FrameStore
    from uavmap.cameras.placement import place_cameras
    from uavmap.checking.verdict import check_flight
    from uavmap.counting.tally import count_trees
    from uavmap.counting.usable import usable_views
    from uavmap.counting.views import choose_views
    from uavmap.detection.card import BUNDLED
    from uavmap.detection.detector import open_detector
    from uavmap.detection.export.exporting import export_model
    from uavmap.errors import InputError
    from uavmap.evaluation.evaluate import Settings as EvaluationSettings
    from uavmap.evaluation.evaluate import evaluate
    from uavmap.frames.flight import read_flight
    from uavmap.pipeline.detections import detect_views
    from uavmap.pipeline.represcribe import prescribe_again
    from uavmap.pipeline.run import run
    from uavmap.pipeline.settings import Settings
    from uavmap.prescription.settings import SpraySettings
    from uavmap.recipes.recipe import load_recipe
    from uavmap.simulation.flight import simulate
    from uavmap.simulation.scene import Scene
    from uavmap.surface.build import build_surface
    from uavmap.training.settings import Settings as TrainingSettings
    from uavmap.training.train import train
    from uavmap.trees.find import find_orchard
else:

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module 'uavmap' has no attribute {name!r}")
        module, _, attribute = _HOMES[name].rpartition(".")
        return getattr(import_module(f"uavmap.{module}"), attribute)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]


__all__ = [
    "BUNDLED",
    "EvaluationSettings",
    "FrameStore",
    "InputError",
    "Scene",
    "Settings",
    "SpraySettings",
    "TrainingSettings",
    "build_surface",
    "check_flight",
    "choose_views",
    "count_trees",
    "detect_views",
    "evaluate",
    "export_model",
    "find_orchard",
    "load_recipe",
    "open_detector",
    "place_cameras",
    "prescribe_again",
    "read_flight",
    "run",
    "simulate",
    "train",
    "usable_views",
]
