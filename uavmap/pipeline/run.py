"""The main job: the stages in order, each cached on its inputs."""

import json
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

import numpy as np

from uavmap.counting.calibration import calibrate, plot_calibration
from uavmap.counting.checked import FEWEST_TREES, DetectorCheck
from uavmap.counting.counts import Counts
from uavmap.frames.frame import Flight
from uavmap.offline import gdal_offline
from uavmap.outputs.survey import Survey
from uavmap.pipeline import folder
from uavmap.pipeline.geometry import build_geometry
from uavmap.pipeline.inputs import SideFiles, default_out, name_of, open_imagery, read_side_files
from uavmap.pipeline.known_frames import KnownFrames
from uavmap.pipeline.pictures import write_pictures
from uavmap.pipeline.progress import Progress
from uavmap.pipeline.results import Results, write_results
from uavmap.pipeline.settings import Settings
from uavmap.pipeline.sources import Source, open_source
from uavmap.pipeline.state import State
from uavmap.pipeline.tallying import Counter, tally_frames, tally_orthomosaic
from uavmap.pipeline.taught import record_of, taught_model
from uavmap.pipeline.workshop import open_workshop
from uavmap.prescription.ground import bare_ground
from uavmap.recipes.recipe import Recipe, load_recipe
from uavmap.surface.imported import Rasters
from uavmap.trees.orchard import Orchard


@gdal_offline()
def run(
    flight_folder: Path | str,
    out: Path | str | None = None,
    settings: Settings | None = None,
    progress: Progress | None = None,
) -> Results:
    """With `settings.surface`, `flight_folder` is an orthomosaic."""
    settings, progress = settings or Settings(), progress or Progress(quiet=True)
    with progress.stage("frames"):
        recipe = load_recipe(settings.pipeline)
        settings.spray.check(recipe)
        out = Path(out) if out else default_out(Path(flight_folder))
        known = KnownFrames(out)
        imagery = open_imagery(Path(flight_folder), settings, known)
        side = read_side_files(imagery, settings)
        if not settings.model and not settings.detections:
            settings = replace(settings, model=taught_model(out, recipe.target))
        source = open_source(imagery, recipe, settings)
    with folder.claim(out, imagery):
        known.keep()
        return survey_into(out, imagery, recipe, side, source, settings, progress)


def survey_into(
    out: Path,
    imagery: Flight | Rasters,
    recipe: Recipe,
    side: SideFiles,
    source: Source,
    settings: Settings,
    progress: Progress,
) -> Results:
    """In a folder that the caller holds."""
    inputs = [imagery.frames[0].path] if isinstance(imagery, Flight) else [imagery.orthomosaic, imagery.surface]
    with open_workshop(out, settings, progress, inputs) as shop:
        geometry = build_geometry(imagery, recipe.planting, side, shop, settings.position_error_m)
        orchard, surface = geometry.orchard, geometry.surface
        if isinstance(imagery, Flight):
            tally = tally_frames(Counter(geometry, recipe.target, shop.store), source, settings.views, shop)
            path, found, skipped = imagery.folder, len(imagery.frames), imagery.skipped
        else:
            tally = tally_orthomosaic(imagery, geometry, recipe.target, source, shop)
            path, found, skipped = imagery.orthomosaic, 0, ()
        counts = calibrate(tally.counts, orchard, side.hand_counts) if side.hand_counts else tally.counts

        first_s = next((camera.frame.time_s for camera in geometry.cameras if camera.frame.time_s), None)
        check = _check(out, counts, orchard, source, recipe)
        warnings = (*geometry.warnings, *surface.warnings, *orchard.warnings, *source.warnings, *counts.warnings)
        survey = Survey(
            name=name_of(imagery),
            epsg=imagery.epsg,
            recipe=recipe,
            cameras=geometry.cameras,
            orchard=orchard,
            counts=counts,
            position_error_m=geometry.position_error_m,
            frames_found=found - len(geometry.undecodable),
            skipped=skipped + geometry.undecodable,
            flown_on=datetime.fromtimestamp(first_s, UTC).date().isoformat() if first_s else None,
            detector=source.description,
            warnings=(*warnings, *_failure(check, recipe), *_dropped_areas(out, settings)),
            check=check,
            register=side.register,
            photo_camera=tally.photo_camera,
        )
        with progress.stage("prescription"):
            report = geometry.report | {"settings": settings.plain() | {"flight": str(path)}}
            kept = (side.boundary, side.no_spray, settings.spray, report, side.anchors, side.hand_counts)
            ground = shop.cache.get("ground", geometry.key, partial(bare_ground, surface, shop.mapper))
            state = State(survey, ground, *kept)
            plan = state.prescribe()
        with folder.replacing(out) as scratch:
            with progress.stage("pictures"):
                write_pictures(survey, geometry, tally, out, scratch, shop)
            if counts.calibration:
                plot_calibration(counts.calibration, scratch / folder.CALIBRATION)
            return write_results(state, plan, out, scratch, shop.cache, progress)


def _check(out: Path, counts: Counts, orchard: Orchard, source: Source, recipe: Recipe) -> DetectorCheck | None:
    """Hand counts outrank labels, which show only what the frames do. Even a few that fail are not overruled."""
    taught = record_of(out, source.contents, recipe.target)
    by_labels, by_hand = taught.check if taught else None, None
    if calibration := counts.calibration:
        new = ~np.isin(calibration.tree_id, taught.saw(orchard) if taught else [])
        by_hand = replace(calibration, true=calibration.true[new], predicted=calibration.predicted[new]).check
    if by_hand and (by_hand.trees >= FEWEST_TREES or by_hand.error_percent > recipe.detector.most_error_percent):
        return by_hand
    return by_labels or by_hand


def _failure(check: DetectorCheck | None, recipe: Recipe) -> tuple[str, ...]:
    if check is None or check.error_percent <= recipe.detector.most_error_percent:
        return ()
    return (
        f"The counts failed their check: they are {check.error_percent:.0f}% out against {check.against} on "
        f"{check.trees} of the trees, and the recipe allows {recipe.detector.most_error_percent:g}%. Do not use "
        "--trust-detector with them.",
    )


def _dropped_areas(out: Path, settings: Settings) -> tuple[str, ...]:
    """A run has only its own options, which is easy to forget after `prescribe`, where they carry over."""
    earlier, given = [], {path.name for path in settings.no_spray}
    with suppress(OSError, ValueError, KeyError):
        earlier = json.loads((out / folder.REPORT).read_bytes())["settings"]["no_spray"]
    names = ", ".join(name for path in earlier if (name := Path(path).name) not in given)
    if not names:
        return ()
    return (
        f"An earlier run in this folder had the no-spray areas of {names}, and this one was not given them. If they "
        "still hold, add them with `uavmap prescribe OUT --no-spray FILE`.",
    )
