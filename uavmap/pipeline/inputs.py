"""Everything that the user gave, read before the long stages and before anything is written."""

import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from uavmap.counting.hand_counts import HandCounts, read_hand_counts
from uavmap.errors import InputError
from uavmap.frames.flight import read_flight
from uavmap.frames.frame import Flight
from uavmap.frames.metadata import read_frame
from uavmap.pipeline.known_frames import KnownFrames
from uavmap.pipeline.settings import Settings
from uavmap.prescription.areas import flown_ground, read_boundary, read_no_spray
from uavmap.register.listing import Listing, read_listing
from uavmap.surface.imported import Rasters, open_rasters


@dataclass(frozen=True, eq=False)
class SideFiles:
    """The run folder keeps what they hold, as the files themselves may be gone when it is next opened."""

    boundary: BaseGeometry | None = None
    no_spray: BaseGeometry | None = None
    register: Listing | None = None
    anchors: Listing | None = None
    hand_counts: HandCounts | None = None


def open_imagery(path: Path, settings: Settings, known: KnownFrames | None = None) -> Flight | Rasters:
    if settings.surface:
        if path.is_dir():
            raise InputError(f"--surface goes with an orthomosaic, but {path} is a folder. Leave it out for frames.")
        return open_rasters(path.absolute(), settings.surface.absolute())
    if path.is_file():
        raise InputError(f"{path} is a file. Give the folder of frames, or for an orthomosaic add --surface DSM.tif.")
    return read_flight(path, settings.geotags, settings.gcp, known.read if known else read_frame)


def default_out(path: Path) -> Path:
    return Path("out") / _fit_name(path.resolve().name if path.is_dir() else path.stem)


def name_of(imagery: Flight | Rasters) -> str:
    return _fit_name(imagery.folder.name if isinstance(imagery, Flight) else imagery.orthomosaic.stem)


def _fit_name(name: str) -> str:
    """A drive's root has no name, and GDAL takes only UTF-8."""
    return re.sub("[\ud800-\udfff]", "_", name) or "flight"


def read_side_files(imagery: Flight | Rasters, settings: Settings) -> SideFiles:
    epsg = imagery.epsg
    near = flown_ground(imagery.known_xy_m if isinstance(imagery, Flight) else np.reshape(imagery.bounds, (2, 2)))
    return SideFiles(
        boundary=read_boundary(settings.boundary, epsg, near) if settings.boundary else None,
        no_spray=add_no_spray(None, settings.no_spray, epsg, near),
        register=read_listing(settings.trees, epsg, near) if settings.trees else None,
        anchors=read_listing(settings.anchor, epsg, near) if settings.anchor else None,
        hand_counts=read_hand_counts(settings.counts) if settings.counts else None,
    )


def add_no_spray(
    earlier: BaseGeometry | None, paths: tuple[Path, ...], epsg: int, near: BaseGeometry
) -> BaseGeometry | None:
    areas = [area for area in (earlier, *(read_no_spray(path, epsg, near) for path in paths)) if area is not None]
    # A command that is given again adds nothing.
    parts = {part.wkb: part for part in shapely.get_parts(areas)}
    return shapely.GeometryCollection(list(parts.values())) if parts else None
