"""The prescription as the shapefile that rate controllers import."""

import math
from pathlib import Path

import geopandas
import shapely

from uavmap.prescription.plan import M2_PER_HA, Prescription


def write_shapefile(prescription: Prescription, folder: Path) -> Path:
    """Write folder/prescription.shp: 2D polygons in EPSG:4326 with RATE in L/ha. It is read back and checked."""
    zones = prescription.zones.to_crs(4326)
    table = geopandas.GeoDataFrame({"RATE": zones.rate_l_ha.astype(float)}, geometry=zones.force_2d())
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / "prescription.shp"
    table.to_file(path, geometry_type="Polygon")
    _check(path, prescription)
    return path


def _check(path: Path, prescription: Prescription) -> None:
    written = geopandas.read_file(path)
    if not (shapely.is_valid(written.geometry.values).all() and (written.geom_type == "Polygon").all()):
        raise RuntimeError("The shapefile was not kept: read back, its zones are not all valid single polygons.")
    litres = (written.to_crs(prescription.zones.crs).area * written.RATE).sum() / M2_PER_HA
    if not math.isclose(litres, prescription.totals.mix_l, rel_tol=1e-4, abs_tol=1e-3):
        raise RuntimeError(
            f"The shapefile was not kept: read back, it holds {litres:.1f} L, not {prescription.totals.mix_l:.1f} L."
        )
