"""From the coordinate system that a user's file names to one of ours."""

import re
from pathlib import Path

import numpy as np
from pyproj import CRS, Transformer, network
from pyproj.exceptions import ProjError

from uavmap.errors import InputError

WGS84_RADIUS_M = 6_378_137
NAMES_A_PATH = re.compile(r"(grids|init|file)\W+[^\]\s]*[/\\]", re.IGNORECASE)


def parse_crs(path: Path, definition: str) -> CRS:
    if NAMES_A_PATH.search(definition):
        raise InputError(f"The coordinate system of {path} points to another file or a server. Save it on WGS 84.")
    try:
        return CRS.from_user_input(definition)
    except ProjError as error:
        raise InputError(
            f"{path} names {definition[:80]!r}, which is no known system. Give an EPSG code, such as EPSG:4326."
        ) from error


def reproject(path: Path, coordinates: np.ndarray, crs: CRS, epsg: int) -> np.ndarray:
    """(n, 2) or (n, 3), with longitude or easting first. Infinite for what has no place in the new system."""
    # With no known shift, PROJ assumes none. That holds for satellite datums; older ones are up to a kilometre off.
    is_modern = crs.ellipsoid is not None and abs(crs.ellipsoid.semi_major_metre - WGS84_RADIUS_M) < 1
    # Conda switches on PROJ's downloads of grids.
    was_online = network.is_network_enabled()
    network.set_network_enabled(False)
    try:
        transformer = Transformer.from_crs(crs, epsg, always_xy=True, allow_ballpark=is_modern)
        return np.column_stack(transformer.transform(*coordinates.T))
    except ProjError as error:
        raise InputError(
            f"{path} is in the system {crs.name!r}, and how that lies on WGS 84 is not known. Convert it to WGS 84 "
            "with your surveyor's parameters."
        ) from error
    finally:
        network.set_network_enabled(was_online)


def swapped_axes(path: Path, where: str = "") -> InputError:
    return InputError(
        f"{path} has its axes swapped{where}. Put longitude or easting where latitude or northing is now."
    )
