"""New rates or another sprayer, from a finished run alone."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import shapely

from uavmap.errors import InputError
from uavmap.offline import gdal_offline
from uavmap.outputs.rasters import DENSITY, ORTHOMOSAIC
from uavmap.pipeline import folder
from uavmap.pipeline.cache import Cache
from uavmap.pipeline.inputs import add_no_spray
from uavmap.pipeline.progress import Progress
from uavmap.pipeline.results import Results, write_results
from uavmap.pipeline.state import State, awaits_recount, load_state, renewing
from uavmap.prescription.areas import flown_ground, read_boundary
from uavmap.prescription.plan import Withheld
from uavmap.sprayers.export import check_export, export
from uavmap.sprayers.profiles import PROFILES


@gdal_offline()
def prescribe_again(
    out: Path | str,
    *,
    boundary: Path | None = None,
    no_spray: tuple[Path, ...] = (),
    sprayer: str | None = None,
    to: Path | str | None = None,
    progress: Progress | None = None,
    **spray: Any,
) -> Results:
    """`spray` changes fields of the run's `SpraySettings`, and no-spray areas only add up."""
    out, progress = Path(out), progress or Progress(quiet=True)
    if bool(sprayer) != bool(to):
        raise InputError(
            "--sprayer and --to go together: give the display's name, and the stick or folder to write to."
        )
    with folder.reopen(out):
        if awaits_recount(out):
            raise InputError(f"The count with what was taught in {out} did not finish. `uavmap teach {out}` ends it.")
        state = load_state(out)
        # Found out later, this would leave a new map on the stick and the old sheet in the folder.
        for name in (ORTHOMOSAIC, DENSITY):
            if not folder.is_intact(out, [name]):
                raise InputError(
                    f"{out / name} is gone or cut short, and the map needs it. Put it back, or run the flight again."
                )
        state = replace(state, spray=replace(state.spray, **spray))
        state.spray.check(state.survey.recipe)
        if sprayer:
            check_export(sprayer, state.spray)
        state = _with_areas(state, boundary, no_spray)
        with renewing(out, state):
            plan = state.prescribe(limits=PROFILES[sprayer].limits) if sprayer else state.prescribe()
            if isinstance(plan, Withheld):
                raise InputError(f"No prescription for {out}. {plan.reason}")
            exported, failure = None, None
            try:
                exported = export(plan, state.survey.name, sprayer, Path(to)) if sprayer and to else None
            except InputError as error:
                # The next stick may be written by a command that counts on the areas being kept.
                if not no_spray:
                    raise
                failure = error
            with folder.replacing(out, same_survey=True) as scratch:
                results = write_results(state, plan, out, scratch, Cache(out / folder.CACHE), progress, exported)
    if failure:
        raise InputError(f"{failure} {out} itself has the new prescription and no-spray areas.") from failure
    return results


def _with_areas(state: State, boundary: Path | None, no_spray: tuple[Path, ...]) -> State:
    survey, settings = state.survey, state.report["settings"]
    seen_m = (survey.cameras_xyz_m[:, :2], survey.orchard.xy_m, shapely.get_coordinates(state.bare_ground.envelope))
    near = flown_ground(np.vstack(seen_m))
    if boundary:
        settings["boundary"] = str(Path(boundary).absolute())
        state = replace(state, boundary=read_boundary(Path(boundary), survey.epsg, near))
    no_spray = tuple(Path(path).absolute() for path in no_spray)
    settings["no_spray"] = tuple(dict.fromkeys([*settings["no_spray"], *map(str, no_spray)]))
    return replace(state, no_spray=add_no_spray(state.no_spray, no_spray, survey.epsg, near))
