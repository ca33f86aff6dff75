"""The rasters and the trees' photos. They are slow to write, and new rates leave them be."""

from functools import partial
from pathlib import Path

from uavmap.outputs.rasters import CANOPY_HEIGHT, DENSITY, ORTHOMOSAIC, write_rasters
from uavmap.outputs.survey import Survey
from uavmap.pipeline import folder
from uavmap.pipeline.cache import digest
from uavmap.pipeline.geometry import Geometry
from uavmap.pipeline.tallying import Tally
from uavmap.pipeline.workshop import Workshop
from uavmap.stamps import file_stamp


def write_pictures(survey: Survey, geometry: Geometry, tally: Tally, out: Path, scratch: Path, shop: Workshop) -> None:
    """Into `scratch`, unless those in `out` are of this survey."""

    def receipt(holder: Path) -> Path:
        """Exists if the folder's rasters are just as they were written for these trees and counts."""
        paths = [holder / name for name in (DENSITY, CANOPY_HEIGHT, ORTHOMOSAIC)]
        shown = (tally.key, survey.counts.count.tobytes(), survey.orchard.tree_id.tolist())
        return shop.cache.folder / f"rasters-{digest(shown, [path.exists() and file_stamp(path) for path in paths])}"

    photos = partial(folder.renew_photos, out, scratch, f"{shop.cache.folder.name}-{tally.key}", tally.write_photos)
    if receipt(out).exists() and (out / folder.REPORT).exists():
        photos()
    else:
        write_rasters(survey, geometry.surface, geometry.orthomosaic, scratch, shop.local, meanwhile=photos)
        receipt(scratch).touch()
