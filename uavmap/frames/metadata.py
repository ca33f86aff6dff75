"""From a file's tags to a `Frame`."""

import math
import re
from datetime import UTC, datetime
from pathlib import Path

import numpy as np
from PIL import Image, UnidentifiedImageError

from uavmap.frames.attitude import tagged_attitude
from uavmap.frames.card import NOT_COLOUR, dji_stream
from uavmap.frames.copies import DAMAGED
from uavmap.frames.frame import Frame, Skipped
from uavmap.frames.lens import Lens
from uavmap.frames.tags import MALFORMED, Tags, read_tags
from uavmap.limits import MOST_FRAME_PX

FOCAL_PLANE_UNIT_MM = {2: 25.4, 3: 10.0, 4: 1.0}
FULL_FRAME_DIAGONAL_MM = math.hypot(36, 24)
TYPICAL_EQUIVALENT_MM = 26.0
THERMAL_SIZES_PX = ((640, 512), (1280, 1024))
BANDS = {"blue", "green", "red", "rededge", "nir", "lwir"}
TOO_LARGE = f"it has over {MOST_FRAME_PX / 1e6:.0f} megapixels, which is the limit"
EQUIVALENT_RANGE_MM = (8, 1000)
"""Beyond this, a focal length is a damaged tag."""
RTK_FIXED = 50
RTK_FLOAT = range(32, 50)
FLOAT_ERROR_M = 0.4
"""The least that is believed of a float solution, which states far less than its true error."""
RTK_LIKE_M = 0.1


def read_frame(path: Path, name: str) -> Frame | Skipped:
    try:
        if not path.is_file():
            return Skipped(name, "it is a broken link, or no ordinary file")
        if not path.stat().st_size:
            return Skipped(name, "it is empty")
        tags = read_tags(path)
    except Image.DecompressionBombError:
        return Skipped(name, TOO_LARGE)
    except UnidentifiedImageError:
        return Skipped(name, "it is not a readable image")
    except MALFORMED as error:
        cause = error.strerror if isinstance(error, OSError) else None
        return Skipped(name, f"it cannot be read ({cause})" if cause else DAMAGED)
    return frame_from_tags(tags, path, name)


def frame_from_tags(tags: Tags, path: Path, name: str) -> Frame | Skipped:
    if tags.width_px * tags.height_px > MOST_FRAME_PX:
        return Skipped(name, TOO_LARGE)
    if _is_thermal_or_one_band(tags):
        return Skipped(name, NOT_COLOUR)
    calibration, (lon, lat), error_m = _calibration(tags), _lon_lat(tags), _stated_error_m(tags)
    nominal, focal_known = _nominal_lens(tags)
    north_m_s, east_m_s = tags.number("dji:FlightXSpeed"), tags.number("dji:FlightYSpeed")
    return Frame(
        name=name,
        path=path,
        lon=lon,
        lat=lat,
        altitude_m=_altitude_m(tags),
        above_takeoff_m=tags.number("dji:RelativeAltitude", "camera:AboveGroundAltitude"),
        rtk_error_m=rtk_error_m(error_m),
        enu_to_camera=tagged_attitude(tags),
        lens=calibration or nominal,
        calibrated=calibration is not None,
        model=" ".join(filter(None, map(tags.text, ("Make", "Model", "BodySerialNumber")))),
        time_s=_time_s(tags),
        stated_error_m=error_m,
        focal_known=focal_known or calibration is not None,
        speed_m_s=None if north_m_s is None or east_m_s is None else math.hypot(north_m_s, east_m_s),
        zoom=tags.text("dji:ImageSource") == "ZoomCamera" or dji_stream(path) in ("Z", "ZOOM"),
    )


def rtk_error_m(stated_error_m: tuple[float, float] | None) -> float | None:
    return stated_error_m[0] if stated_error_m and stated_error_m[0] < RTK_LIKE_M else None


def _is_thermal_or_one_band(tags: Tags) -> bool:
    # Older thermal cameras write false colour, and say nothing.
    if (tags.width_px, tags.height_px) in THERMAL_SIZES_PX and tags.number("FocalLength"):
        return True
    bands = {re.sub(r"\s", "", tags.text(f"{vendor}:BandName")).lower() for vendor in ("dji", "camera", "flir")}
    by_source = tags.text("dji:ImageSource").startswith(("InfraredCamera", "MS_"))
    return tags.mode not in ("RGB", "RGBA") or bool(bands & BANDS) or by_source


def _lon_lat(tags: Tags) -> tuple[float, float]:
    # XMP first: some cameras round the seconds of their EXIF position.
    xmp = (
        _xmp_degrees(tags, "dji:GpsLongitude", "dji:GpsLongtitude", "dji:Longitude"),
        _xmp_degrees(tags, "dji:GpsLatitude", "dji:Latitude"),
    )
    exif = _exif_degrees(tags, "GPSLongitude", "EW"), _exif_degrees(tags, "GPSLatitude", "NS")
    for lon, lat in (xmp, exif):
        # Cameras without a fix write 0.
        if lon and lat and abs(lon) <= 180 and abs(lat) <= 90:
            return lon, lat
    return math.nan, math.nan


def _xmp_degrees(tags: Tags, *names: str) -> float | None:
    """A decimal comma would read as two numbers, of which the first is up to a degree out."""
    return next((numbers[0] for name in names if len(numbers := tags.numbers(name)) == 1), None)


def _exif_degrees(tags: Tags, name: str, sides: str) -> float | None:
    """None where neither a letter nor a minus gives the hemisphere."""
    degrees = sum(abs(part) / 60**place for place, part in enumerate(tags.numbers(name)[:3]))
    side = tags.text(f"{name}Ref")[:1].upper()
    if side == sides[1] or min(tags.numbers(name), default=0) < 0:
        return -degrees
    return degrees if side == sides[0] else None


def _altitude_m(tags: Tags) -> float | None:
    altitude_m = tags.number("GPSAltitude")
    if altitude_m is None:
        return tags.number("dji:AbsoluteAltitude")
    return -abs(altitude_m) if tags.number("GPSAltitudeRef") == 1 else altitude_m


def _stated_error_m(tags: Tags) -> tuple[float, float] | None:
    flag = tags.number("dji:RtkFlag")
    if flag == RTK_FIXED or flag in RTK_FLOAT:
        least_m = 0 if flag == RTK_FIXED else FLOAT_ERROR_M
        east_m, north_m, up_m = (abs(tags.number(f"dji:RtkStd{axis}") or 0.02) for axis in ("Lon", "Lat", "Hgt"))
        return max(math.hypot(east_m, north_m), least_m), max(up_m, least_m)
    level_m = tags.number("camera:GPSXYAccuracy") or 0
    return (level_m, abs(tags.number("camera:GPSZAccuracy") or 2 * level_m)) if level_m > 0 else None


def _calibration(tags: Tags) -> Lens | None:
    """DJI's DewarpData is in pixels of the full-size frame, which may have been resized since."""
    values = tags.numbers("dji:DewarpData")
    if len(values) != 9 or min(values[:2]) <= 0 or tags.number("dji:DewarpFlag") == 1:
        return None
    fx, fy, cx, cy, k1, k2, p1, p2, k3 = values
    full_width_px = 2 * (tags.number("dji:CalibratedOpticalCenterX") or 0) or tags.number("ExifImageWidth")
    scale = tags.width_px / (full_width_px or tags.width_px)
    cx_px, cy_px = tags.width_px / 2 + cx * scale, tags.height_px / 2 + cy * scale
    lens = Lens(tags.width_px, tags.height_px, fx * scale, cx_px, cy_px, k1, k2, k3, p1, p2, fy / fx)
    equivalent_mm = lens.focal_px * FULL_FRAME_DIAGONAL_MM / math.hypot(tags.width_px, tags.height_px)
    is_sound = _is_focal_length(equivalent_mm) and 0.9 < lens.aspect < 1.1 and max(map(abs, values[4:])) < 100
    return lens if is_sound and lens.shows(np.array([cx_px, cy_px])) else None


def _is_focal_length(equivalent_mm: float) -> bool:
    return EQUIVALENT_RANGE_MM[0] <= equivalent_mm <= EQUIVALENT_RANGE_MM[1]


def _nominal_lens(tags: Tags) -> tuple[Lens, bool]:
    """A starting point for the adjustment, and whether tags gave its focal length."""
    long_px, short_px = max(tags.width_px, tags.height_px), min(tags.width_px, tags.height_px)
    # A 16:9 frame is a crop that keeps the sensor's width, so its own diagonal is too short.
    diagonal_px = math.hypot(long_px, short_px if short_px > 0.6 * long_px else 0.7 * long_px)
    equivalent_mm = tags.number("FocalLengthIn35mmFilm") or 0
    known = _is_focal_length(equivalent_mm)
    focal_px = (equivalent_mm if known else TYPICAL_EQUIVALENT_MM) * diagonal_px / FULL_FRAME_DIAGONAL_MM

    focal_mm, per_unit = tags.number("FocalLength"), tags.number("FocalPlaneXResolution")
    unit_mm = FOCAL_PLANE_UNIT_MM.get(int(tags.number("FocalPlaneResolutionUnit") or 2))
    if focal_mm and per_unit and unit_mm:
        by_sensor_px = focal_mm * per_unit / unit_mm * tags.width_px / (tags.number("ExifImageWidth") or tags.width_px)
        # After resizing, the focal plane tags often still describe the original.
        if abs(by_sensor_px / focal_px - 1) < 0.1 if known else 0.4 < by_sensor_px / focal_px < 5:
            focal_px, known = by_sensor_px, True
    return Lens(tags.width_px, tags.height_px, focal_px, tags.width_px / 2, tags.height_px / 2), known


def _time_s(tags: Tags) -> float | None:
    """The camera's clock, read as though it were UTC."""
    try:
        return datetime.strptime(tags.text("DateTimeOriginal"), "%Y:%m:%d %H:%M:%S").replace(tzinfo=UTC).timestamp()
    except ValueError:
        return None
