"""What is known of a frame before any pixel is matched."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from uavmap.frames.lens import Lens


@dataclass(frozen=True, eq=False)
class Frame:
    name: str
    """The path below the flight's folder, with forward slashes: cards repeat file names."""
    path: Path
    lon: float
    lat: float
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

    @property
    def fingerprint(self) -> str:
        """Changes when the file does."""
        status = self.path.stat()
        return f"{self.path}:{status.st_size}:{status.st_mtime_ns}"


@dataclass(frozen=True)
class Skipped:
    name: str
    reason: str


@dataclass(frozen=True)
class Flight:
    folder: Path
    frames: tuple[Frame, ...]
    """In the order of capture."""
    skipped: tuple[Skipped, ...]
    epsg: int
    """The local UTM zone: the world's coordinates."""
