"""The prescription as the shapefile that rate controllers import."""

import math
from pathlib import Path
from tempfile import TemporaryDirectory

import geopandas
import shapely

from uavmap.prescription.plan import M2_PER_HA, Prescription


def write_shapefile(prescription: Prescription, folder: Path) -> Path:
    """Write folder/prescription.shp: 2D polygons in EPSG:4326 with RATE in L/ha. Only a checked file gets there."""
    zones = prescription.zones.to_crs(4326)
    table = geopandas.GeoDataFrame({"RATE": zones.rate_l_ha.astype(float)}, geometry=zones.force_2d())
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / "prescription.shp"
    with TemporaryDirectory(dir=folder, prefix=".") as scratch:
        draft = Path(scratch) / path.name
        table.to_file(draft, geometry_type="Polygon")
        _check(draft, prescription)
        # The shapes go first and come back last, so that an interruption never pairs old zones with new rates.
        # Spatial indexes that a GIS left beside them would no longer fit.
        for suffix in (".shp", ".qix", ".sbn", ".sbx"):
            path.with_suffix(suffix).unlink(missing_ok=True)
        for part in sorted(Path(scratch).iterdir(), key=lambda part: part == draft):
            part.replace(folder / part.name)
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
