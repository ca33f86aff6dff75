"""The largest input that uavmap takes. docs/run.md states these, and they are checked before any pixel is decoded."""

from pathlib import Path

from uavmap.errors import InputError

MOST_FRAME_PX = 160_000_000
"""Above the 151 MP of medium-format survey cameras, and below the size at which Pillow refuses to open a file."""
MOST_FRAMES = 50_000
LARGEST_HA = 1000
"""Of the north-up rectangle round a flight or an orthomosaic, which the rasters cover."""
LONGEST_KM = 10


def check_extent(path: Path, east_m: float, north_m: float, remedy: str) -> None:
    area_ha = east_m * north_m / 1e4
    if area_ha > LARGEST_HA or max(east_m, north_m) > 1000 * LONGEST_KM:
        raise InputError(
            f"{path} spans {east_m / 1000:,.1f} by {north_m / 1000:,.1f} km, or {area_ha:,.0f} ha. The limits are "
            f"{LARGEST_HA:,} ha and {LONGEST_KM} km. {remedy}"
        )
