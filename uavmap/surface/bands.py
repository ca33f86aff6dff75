"""What the numbers in a user's rasters mean: colours in an orthomosaic, metres in a surface model."""

from dataclasses import dataclass

import cv2
import numpy as np
from pyproj import CRS
from rasterio.enums import MaskFlags, Resampling
from rasterio.io import DatasetReader
from rasterio.windows import Window

from uavmap.errors import InputError
from uavmap.surface.geotiff import sample_shape

COLOURS = ("red", "green", "blue")
UNITS_M = {
    **dict.fromkeys(("m", "metre", "meter", "metres", "meters"), 1.0),
    **dict.fromkeys(("cm", "centimetre", "centimeter", "centimetres", "centimeters"), 0.01),
    **dict.fromkeys(("mm", "millimetre", "millimeter", "millimetres", "millimeters"), 0.001),
    **dict.fromkeys(("ft", "foot", "feet", "international foot"), 0.3048),
    **dict.fromkeys(("us survey foot", "us survey feet", "us-ft", "ftus", "foot_us"), 1200 / 3937),
}
LAND_M = (-500, 9000)
"""Anything beyond marks a gap, whether or not the file says so."""
COARSEST_STEP_M = 0.25


@dataclass(frozen=True)
class Colours:
    bands: tuple[int, ...]
    white: float
    collar: float | None
    """The black or white that surrounds the picture in a file that has no mask."""

    def read(self, file: DatasetReader, window: Window, shape: tuple[int, int]) -> np.ndarray:
        """(rows, cols, 4) uint8."""
        values = file.read(self.bands, window=window, out_shape=(3, *shape), resampling=Resampling.average)
        shown = file.read_masks(self.bands, window=window, out_shape=(3, *shape)).any(0)
        if (alpha := _alpha_band(file)) is not None:
            shown &= file.read(alpha, window=window, out_shape=shape) > 0
        if self.collar is not None:
            shown &= (values != self.collar).any(0)
        if file.nodata is not None or self.collar is not None:
            # Black shade and white blossom have the value that marks the outside, but only in specks.
            shown = cv2.morphologyEx(shown.astype(np.uint8), cv2.MORPH_CLOSE, np.ones((15, 15))) > 0
        if values.dtype != np.uint8:
            shown &= np.isfinite(values).all(0)
            values = np.rint(np.nan_to_num(values).clip(0, self.white) * np.float32(255 / self.white)).astype(np.uint8)
        return cv2.merge([*values, shown.astype(np.uint8) * 255])


@dataclass(frozen=True)
class Heights:
    unit_m: float
    unit_assumed: bool
    zero_is_a_gap: bool

    def read(self, file: DatasetReader, window: Window, shape: tuple[int, int]) -> np.ndarray:
        """(rows, cols) float32 in metres, NaN in gaps."""
        # Averaging in the file would blend in the gaps that it does not declare.
        finer = min(2 * shape[0], int(window.height)), min(2 * shape[1], int(window.width))
        stored = file.read(1, window=window, out_shape=finer, masked=True)
        height_m = (stored.data.astype(float) * file.scales[0] + file.offsets[0]) * self.unit_m
        gap = np.ma.getmaskarray(stored) | ~((height_m > LAND_M[0]) & (height_m < LAND_M[1]))
        if file.nodata == 0 or self.zero_is_a_gap:
            gap = np.where(stored.data == 0, self.zero_is_a_gap, gap)
        height_m = np.where(gap, np.nan, height_m).astype(np.float32)
        return cv2.resize(height_m, shape[::-1], interpolation=cv2.INTER_AREA)


def has_colours(file: DatasetReader) -> bool:
    return file.count >= 3


def colours_of(file: DatasetReader) -> Colours:
    if not has_colours(file):
        raise InputError(f"{file.name} has no red, green and blue bands. Give the colour orthomosaic.")
    bands = (1, 2, 3)
    for names in ([kind.name for kind in file.colorinterp], [(name or "").lower() for name in file.descriptions]):
        if set(COLOURS) <= set(names):
            bands = (names.index("red") + 1, names.index("green") + 1, names.index("blue") + 1)
    sample = file.read(bands, out_shape=(3, *sample_shape(file)), masked=True)
    values = np.ma.masked_invalid(sample).compressed()
    if not (values > 0).any():
        raise InputError(f"{file.name} is empty or black throughout. Export the orthomosaic again.")
    full = float(np.iinfo(sample.dtype).max) if sample.dtype.kind in "iu" else 1.0
    brightest = float(np.quantile(values[values > 0], 0.999))
    # 12-bit values and reflectances fill only a part of their type's range.
    white = full if sample.dtype == np.uint8 or 0.4 * full < brightest <= full else brightest
    corners = sample.data[:, [0, 0, -1, -1], [0, -1, 0, -1]]
    collars = [value for value in (0, full) if (corners == value).all(0).any()]
    unmasked = MaskFlags.all_valid in file.mask_flag_enums[0] and _alpha_band(file) is None
    return Colours(bands, white, collars[0] if unmasked and collars else None)


def heights_of(file: DatasetReader) -> Heights:
    remedy = "Give the surface model (DSM) or canopy-height model as one band of floating-point metres."
    if has_colours(file):
        raise InputError(f"{file.name} is a colour picture, and holds no heights. {remedy}")
    unit_m, assumed = _unit_m(file)
    if np.dtype(file.dtypes[0]).kind in "iu" and abs(file.scales[0]) * unit_m > COARSEST_STEP_M:
        raise InputError(f"{file.name} holds whole numbers with no unit fine enough for trees. {remedy}")
    whole = Window(0, 0, file.width, file.height)
    sample_m = Heights(unit_m, assumed, zero_is_a_gap=True).read(file, whole, sample_shape(file))
    known_m = sample_m[np.isfinite(sample_m)]
    if not len(known_m):
        raise InputError(f"{file.name} holds no heights. {remedy}")
    # Among heights above the ground, zero is the ground. Far from all other values, it is the outside.
    return Heights(unit_m, assumed, zero_is_a_gap=bool(np.quantile(np.abs(known_m), 0.01) > 3))


def _unit_m(file: DatasetReader) -> tuple[float, bool]:
    """The heights' unit, and whether it had to be taken from a coordinate system that is not in metres."""
    if named := (file.units[0] or "").strip().lower():
        if named not in UNITS_M:
            raise InputError(f"{file.name} gives its heights in {named!r}. Export them in metres or feet.")
        return UNITS_M[named], False
    crs = CRS(file.crs)
    for axis in crs.axis_info:
        if axis.direction == "up":
            return axis.unit_conversion_factor, False
    unit_m = crs.axis_info[0].unit_conversion_factor if crs.is_projected else 1.0
    return unit_m, unit_m != 1


def _alpha_band(file: DatasetReader) -> int | None:
    """GDAL's own mask overlooks it in files of floats or of more than four bands."""
    return next((band for band, kind in enumerate(file.colorinterp, 1) if kind.name == "alpha"), None)
