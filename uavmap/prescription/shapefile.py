"""The prescription as the shapefile that rate controllers import."""

import math
from pathlib import Path

import geopandas
import numpy as np
import shapely

from uavmap.gdal_path import gdal_path
from uavmap.prescription.plan import Prescription
from uavmap.prescription.rates import M2_PER_HA


def write_shapefile(prescription: Prescription, folder: Path, stem: str = "prescription") -> Path:
    """Write 2D polygons in EPSG:4326 with RATE in L/ha. They are read back and checked."""
    zones = prescription.zones.to_crs(4326)
    table = geopandas.GeoDataFrame({"RATE": zones.rate_l_ha.astype(float)}, geometry=zones.force_2d())
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{stem}.shp"
    with gdal_path(path) as plain:
        table.to_file(plain, geometry_type="Polygon")
    litres, mix_l = shapefile_litres(path, prescription.zones.crs.to_epsg()), prescription.totals.mix_l
    if not same_litres(litres, mix_l):
        raise OSError(f"read back, the shapefile holds {litres:.1f} L, not {mix_l:.1f} L.")
    return path


def shapefile_litres(path: Path, epsg: int) -> float:
    """NaN unless every zone is a valid single polygon."""
    with gdal_path(path) as plain:
        written = geopandas.read_file(plain)
    if not (shapely.is_valid(written.geometry.values).all() and (written.geom_type == "Polygon").all()):
        return np.nan
    return float((written.to_crs(epsg).area * written.RATE).sum()) / M2_PER_HA


def same_litres(read_l: float, planned_l: float) -> bool:
    return math.isclose(read_l, planned_l, rel_tol=1e-4, abs_tol=1e-3)
