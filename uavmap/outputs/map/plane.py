"""The map's own coordinates."""

import numpy as np
from pyproj import Proj, Transformer


class Plane:
    """Web Mercator metres from the middle of the flight: small numbers, and no break at the 180th meridian."""

    def __init__(self, epsg: int, middle_m: np.ndarray) -> None:
        self.lon, self.lat = Proj(f"EPSG:{epsg}")(middle_m[0], middle_m[1], inverse=True)
        self._transformer = Transformer.from_crs(epsg, f"+proj=webmerc +datum=WGS84 +lon_0={self.lon}", always_xy=True)
        self._origin = np.array(self._transformer.transform(*middle_m))
        self.stretch = 1 / np.cos(np.radians(self.lat))
        """The plane's metres in one metre on the ground."""

    def from_world(self, xy_m: np.ndarray) -> np.ndarray:
        """(n, 2 or 3) to (n, 2)."""
        return np.column_stack(self._transformer.transform(xy_m[:, 0], xy_m[:, 1])) - self._origin

    def to_world(self, xy: np.ndarray) -> np.ndarray:
        x, y = (xy + self._origin).T
        return np.column_stack(self._transformer.transform(x, y, direction="INVERSE"))
