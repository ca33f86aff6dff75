"""From a drone flight over a flowering orchard to counts per tree and a sprayer prescription."""

from importlib import import_module
from typing import Any

__version__ = "0.2.0"

# Loaded on first use, so that `uavmap --help` and each worker import only what they need.
_HOMES = {
    "run": "pipeline.run",
    "Settings": "pipeline.settings",
    "prescribe_again": "pipeline.represcribe",
    "SpraySettings": "prescription.settings",
    "InputError": "errors",
    "load_recipe": "recipes.recipe",
    "read_flight": "frames.flight",
    "check_flight": "checking.verdict",
    "FrameStore": "cameras.features",
    "place_cameras": "cameras.placement",
    "build_surface": "surface.build",
    "find_orchard": "trees.find",
    "usable_views": "counting.usable",
    "choose_views": "counting.views",
    "open_detector": "detection.detector",
    "detect_views": "pipeline.sources",
    "count_trees": "counting.tally",
    "export_model": "detection.export.exporting",
    "Scene": "simulation.scene",
    "simulate": "simulation.flight",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'uavmap' has no attribute {name!r}")
    return getattr(import_module(f"uavmap.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
