"""A finished run, opened again to be taught and counted with another model."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from uavmap.counting.checked import DetectorCheck
from uavmap.counting.views import Views
from uavmap.errors import InputError
from uavmap.frames.flight import read_flight
from uavmap.frames.frame import Flight
from uavmap.offline import gdal_offline
from uavmap.outputs.survey import Survey
from uavmap.pipeline import folder
from uavmap.pipeline.geometry import build_geometry
from uavmap.pipeline.known_frames import KnownFrames
from uavmap.pipeline.progress import Progress
from uavmap.pipeline.results import Results
from uavmap.pipeline.run import survey_into
from uavmap.pipeline.settings import Settings
from uavmap.pipeline.sources import Source, open_source
from uavmap.pipeline.state import State, awaits_recount, load_state, renewing
from uavmap.pipeline.tallying import Counter
from uavmap.pipeline.taught import remember, taught_model
from uavmap.pipeline.workshop import open_workshop


@dataclass(frozen=True, eq=False)
class OpenRun:
    """Holds neither the folder's lock nor any worker."""

    survey: Survey
    settings: Settings
    counter: Counter
    """With the run's `geometry`, which the views index."""
    source: Source
    usable_views: Views
    views: Views
    """Those that the run counts in."""


@gdal_offline()
def open_run(out: Path, progress: Progress | None = None) -> OpenRun:
    """Whatever the cache has lost is computed again, and a recount that was stopped is finished."""
    with folder.reopen(out):
        state = load_state(out)
        settings, flight, recipe = _here_and_now(out, state), _flight(out, state), state.survey.recipe
        source = open_source(flight, recipe, settings)
        if awaits_recount(out):
            _count_again(out, state, flight, source, settings, progress)
            state = load_state(out)
        with open_workshop(out, settings, progress or Progress(quiet=True)) as shop:
            counter = Counter(
                build_geometry(flight, recipe.planting, state.side_files, shop), recipe.target, shop.store
            )
            usable, views, _ = counter.views(source, settings.views, shop)
            return OpenRun(state.survey, settings, counter, source, usable, views)


@gdal_offline()
def recount(
    out: Path,
    model: Path | None,
    check: DetectorCheck | None,
    progress: Progress | None = None,
    trained_on: Sequence[int] = (),
) -> Results:
    """With the run's own settings and geometry. Later runs into this folder keep the model and its check.

    Without a model, the run's own detector stays and gets the check.
    `trained_on` are the trees that the model has seen, whose hand counts cannot check it.
    """
    with folder.reopen(out):
        state = load_state(out)
        settings = _here_and_now(out, state)
        settings = replace(settings, model=model, detections=None) if model else settings
        flight, recipe = _flight(out, state), state.survey.recipe
        # --trust-detector vouched for the run's own detector, and before this evidence against it.
        if model or (check and check.error_percent > recipe.detector.most_error_percent):
            settings = replace(settings, spray=replace(settings.spray, trust_detector=False))
        source = open_source(flight, recipe, settings)
        remember(out, model, source.contents, recipe.target, check, state.survey.orchard[np.array(trained_on, int)])
        return _count_again(out, state, flight, source, settings, progress)


def _count_again(
    out: Path, state: State, flight: Flight, source: Source, settings: Settings, progress: Progress | None
) -> Results:
    report = state.report | {"settings": state.report["settings"] | settings.plain()}
    with renewing(out, replace(state, spray=settings.spray, report=report), recount=True):
        progress = progress or Progress(quiet=True)
        return survey_into(out, flight, state.survey.recipe, state.side_files, source, settings, progress)


def _here_and_now(out: Path, state: State) -> Settings:
    """The run's cluster may be long gone, and its folder may have moved with the models that were taught in it."""
    model, taught = state.settings.model, taught_model(out, state.survey.recipe.target)
    if isinstance(model, Path) and taught and not model.exists() and model.name == taught.name:
        model = taught
    return replace(state.settings, scheduler=None, model=model)


def _flight(out: Path, state: State) -> Flight:
    settings, path = state.settings, state.flight_path
    if settings.surface:
        raise InputError(f"{out} was made from an orthomosaic, and teaching needs the frames. Run on their folder.")
    if not path.is_dir():
        raise InputError(
            f"The frames of {out} are no longer in {path}. Run `uavmap run FLIGHT -o {out}` on them again."
        )
    flight = read_flight(path, settings.geotags, settings.gcp, KnownFrames(out).read)
    folder.check_is_of(out, flight)
    return flight
