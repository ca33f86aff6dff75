"""What is known of a frame before any pixel is matched."""

import hashlib
import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from pyproj import Transformer

from uavmap.frames.lens import Lens


@dataclass(frozen=True, eq=False)
class Frame:
    name: str
    """The path below the flight's folder, with forward slashes: cards repeat file names."""
    path: Path
    lon: float
    lat: float
    """Both are NaN without GNSS, which only a flight with ground control can do without."""
    altitude_m: float | None
    """Absolute, on no reliable datum."""
    above_takeoff_m: float | None
    rtk_error_m: float | None
    """The horizontal standard error of an RTK fix; None without one."""
    enu_to_camera: np.ndarray | None
    """(3, 3) from true east-north-up, as tagged, so possibly wrong. None where tags are absent or all zero."""
    lens: Lens
    calibrated: bool
    """Whether `lens` is the maker's calibration, and not a guess from the focal length."""
    model: str
    """Make, model and serial number. Frames with equal `model` and `lens` share one lens in the adjustment."""
    time_s: float | None
    stated_error_m: tuple[float, float] | None = None
    """The horizontal and vertical standard errors that came with the position."""
    geotagged: bool = False
    """Whether the position is from a side file, whose datum may not be the drone's."""
    focal_known: bool = True
    speed_m_s: float | None = None
    zoom: bool = False
    """Whether it is from the long lens of a camera that has two."""

    @property
    def located(self) -> bool:
        return not math.isnan(self.lon)

    @property
    def fingerprint(self) -> str:
        """Changes when the file does."""
        status = self.path.stat()
        return f"{str(self.path)!a}:{status.st_size}:{status.st_mtime_ns}"


@dataclass(frozen=True)
class Skipped:
    name: str
    reason: str


@dataclass(frozen=True)
class Mark:
    frame: str
    xy_px: tuple[float, float]


@dataclass(frozen=True)
class ControlPoint:
    name: str
    lon: float
    lat: float
    altitude_m: float
    """On any one datum; NaN if it was not measured."""
    marks: tuple[Mark, ...]


@dataclass(frozen=True)
class Control:
    path: Path
    points: tuple[ControlPoint, ...]


@dataclass(frozen=True)
class Flight:
    folder: Path
    frames: tuple[Frame, ...]
    """In the order of capture."""
    skipped: tuple[Skipped, ...]
    epsg: int
    """The local UTM zone: the world's coordinates."""
    control: Control | None = None
    warnings: tuple[str, ...] = ()

    @property
    def fingerprint(self) -> str:
        """Changes with anything that the geometry depends on."""
        frames = [
            (
                frame.fingerprint,
                [each.tobytes() if isinstance(each, np.ndarray) else each for each in vars(frame).values()],
            )
            for frame in self.frames
        ]
        return hashlib.sha256(repr((frames, self.control)).encode()).hexdigest()

    @property
    def known_xy_m(self) -> np.ndarray:
        """Where the flight is, before any frame is placed: at its GNSS positions, or else at its control points."""
        located = [frame for frame in self.frames if frame.located]
        return tagged_xy_m(self.control.points if self.control and not located else located, self.epsg)


def utm_epsg(lon: float, lat: float) -> int:
    return (32601 if lat >= 0 else 32701) + int((lon + 180) // 6) % 60


def tagged_xy_m(places: Sequence[Frame] | Sequence[ControlPoint], epsg: int) -> np.ndarray:
    to_world = Transformer.from_crs(4326, epsg, always_xy=True)
    return np.column_stack(to_world.transform([place.lon for place in places], [place.lat for place in places]))
