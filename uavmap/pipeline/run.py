"""The main job: the stages in order, each cached on its inputs."""

from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import Any, Literal

from uavmap.cameras.features import FrameStore
from uavmap.cameras.placement import Placement, place_cameras
from uavmap.counting.counts import Counts
from uavmap.counting.tally import count_trees
from uavmap.counting.usable import usable_views
from uavmap.counting.views import DEFAULT_VIEWS, choose_views
from uavmap.errors import InputError
from uavmap.frames.flight import read_flight, tagged_xy_m
from uavmap.frames.frame import Flight
from uavmap.outputs.rasters import write_rasters
from uavmap.outputs.survey import Survey
from uavmap.parallel import Mapper
from uavmap.pipeline import folder
from uavmap.pipeline.cache import Cache, digest
from uavmap.pipeline.cluster import open_mapper
from uavmap.pipeline.progress import Progress
from uavmap.pipeline.results import Results, State, add_no_spray, flown_ground, write_results
from uavmap.pipeline.sources import Source, detect_views, open_source
from uavmap.prescription.areas import read_boundary
from uavmap.prescription.ground import bare_ground
from uavmap.prescription.settings import SpraySettings
from uavmap.recipes.recipe import Recipe, load_recipe
from uavmap.surface.build import build_surface
from uavmap.surface.surface import Surface
from uavmap.trees.find import find_orchard
from uavmap.trees.orchard import Orchard

LARGEST_POSITION_ERROR_M = 50


@dataclass(frozen=True)
class Settings:
    """The options of `uavmap run`, under the same names."""

    pipeline: str | Path = "mango"
    model: Path | None = None
    detections: Path | None = None
    boundary: Path | None = None
    no_spray: tuple[Path, ...] = ()
    position_error_m: float | None = None
    views: int | Literal["all"] | None = None
    """By default a few for a detector, and all for `detections`, where they cost nothing."""
    device: str = "auto"
    workers: int | None = None
    scheduler: str | None = None
    spray: SpraySettings = field(default_factory=SpraySettings)

    def __post_init__(self) -> None:
        if isinstance(self.views, int) and self.views < 2:
            raise InputError(f"--views {self.views} cannot place a flower. Give 2 or more, or all.")
        if not 0 <= (self.position_error_m or 0) <= LARGEST_POSITION_ERROR_M:
            raise InputError(f"--position-error must be from 0 to {LARGEST_POSITION_ERROR_M} metres.")


def run(
    flight_folder: Path | str,
    out: Path | str | None = None,
    settings: Settings | None = None,
    progress: Progress | None = None,
) -> Results:
    """Workers are spawned, so a script calls this under `if __name__ == "__main__":`, or with `workers=1`."""
    settings, progress = settings or Settings(), progress or Progress(quiet=True)
    # Everything that the user gave is read before the long stages, and before anything is written.
    with progress.stage("frames"):
        recipe = load_recipe(settings.pipeline)
        settings.spray.check(recipe)
        flight = read_flight(Path(flight_folder))
        near = flown_ground(tagged_xy_m(flight.frames, flight.epsg))
        boundary = read_boundary(settings.boundary, flight.epsg, near) if settings.boundary else None
        no_spray = add_no_spray(None, settings.no_spray, flight.epsg, near)
        source = open_source(flight, recipe, settings.model, settings.detections, settings.device)
    out = Path(out or Path("out") / flight.folder.name)

    with open_mapper(settings.workers, settings.scheduler, progress) as mapper, folder.claim(out, flight):
        cache = Cache(out.resolve() / folder.CACHE)
        store = FrameStore(cache.folder / "frames")
        key = digest([(frame.name, frame.fingerprint) for frame in flight.frames])
        with progress.stage("cameras"):
            placement = cache.get("cameras", key, partial(place_cameras, flight, store, mapper))
        with progress.stage("surface"):
            surface, orthomosaic = cache.get("surface", key, partial(build_surface, placement, store, mapper))
        with progress.stage("trees"):
            key, smallest = digest(key, recipe.planting), (recipe.planting.min_height_m, recipe.planting.min_crown_m)
            orchard = cache.get("trees", key, partial(find_orchard, surface, *smallest))
        stages = _Counting(placement, surface, orchard, recipe, source, cache, store, mapper, progress)
        counts = stages.count(key, settings.views)

        warnings = (*surface.warnings, *orchard.warnings, *source.warnings, *counts.warnings)
        survey = _survey(flight, placement, orchard, counts, recipe, source, settings, warnings)
        with progress.stage("prescription"):
            state = State(
                survey, bare_ground(surface), boundary, no_spray, settings.spray, _report(placement, settings)
            )
            plan = state.prescribe()
        with folder.replacing(out) as scratch:
            with progress.stage("rasters"):
                write_rasters(survey, surface, orthomosaic, scratch)
            return Results(out, write_results(state, plan, scratch, scratch, progress), plan)


@dataclass(frozen=True, eq=False)
class _Counting:
    placement: Placement
    surface: Surface
    orchard: Orchard
    recipe: Recipe
    source: Source
    cache: Cache
    store: FrameStore
    mapper: Mapper
    progress: Progress

    def count(self, trees_key: str, per_tree: int | Literal["all"] | None) -> Counts:
        cameras, source, target = self.placement.cameras, self.source, self.recipe.target
        per_tree = per_tree or (DEFAULT_VIEWS if source.detector else "all")
        key = digest(trees_key, target, source.fingerprint, per_tree)
        with self.progress.stage("detections"):
            views, warnings = usable_views(
                self.orchard, self.surface, cameras, target, self.store, source.boxes, self.mapper
            )
            views = choose_views(views, cameras, None if per_tree == "all" else per_tree)
            boxes = source.boxes or {}
            if source.detector:
                detect = partial(detect_views, source.detector, cameras, views, target.size_m, self.mapper)
                boxes = self.cache.get("detections", key, detect)
        with self.progress.stage("counts"):
            scene = (self.orchard, self.surface, cameras, views, boxes)
            threshold = source.detector.threshold if source.detector else 0.0
            tally = partial(count_trees, *scene, source.class_names, source.is_target, target, threshold, self.mapper)
            counts = self.cache.get("counts", key, tally)
        return replace(counts, warnings=warnings + counts.warnings)


def _survey(
    flight: Flight,
    placement: Placement,
    orchard: Orchard,
    counts: Counts,
    recipe: Recipe,
    source: Source,
    settings: Settings,
    warnings: tuple[str, ...],
) -> Survey:
    first_s = next((camera.frame.time_s for camera in placement.cameras if camera.frame.time_s), None)
    return Survey(
        name=flight.folder.name,
        epsg=flight.epsg,
        recipe=recipe,
        cameras=placement.cameras,
        orchard=orchard,
        counts=counts,
        position_error_m=placement.position_error_m if settings.position_error_m is None else settings.position_error_m,
        frames_found=len(flight.frames) - len(placement.undecodable),
        skipped=flight.skipped + placement.undecodable,
        flown_on=datetime.fromtimestamp(first_s, UTC).date().isoformat() if first_s else None,
        detector=source.description,
        warnings=placement.warnings + warnings,
    )


def _report(placement: Placement, settings: Settings) -> dict[str, Any]:
    options = {name: str(value) if isinstance(value, Path) else value for name, value in vars(settings).items()}
    del options["spray"]
    return {
        "frames": {"unplaced": placement.unplaced, "reprojection_px": round(placement.reprojection_px, 3)},
        "settings": options | {"no_spray": tuple(map(str, settings.no_spray))},
    }
