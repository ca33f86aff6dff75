"""orchard.gpkg: the flight's shapes, for a GIS."""

import shutil
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyogrio
import shapely
from geopandas import GeoDataFrame
from pyogrio.errors import DataLayerError, DataSourceError

from uavmap.counting.counts import Inflorescences
from uavmap.gdal_path import gdal_path
from uavmap.offline import gdal_offline
from uavmap.outputs.survey import Survey
from uavmap.outputs.table import tree_table
from uavmap.prescription.plan import Prescription, Withheld

Layer = tuple[pd.DataFrame, np.ndarray]
FORMAT: dict[str, Any] = {"driver": "GPKG", "dataset_options": {"VERSION": "1.2"}}
"""The GDAL in older releases of QGIS warns about 1.4."""
POINTS_AT_ONCE = 100_000


def write_geopackage(survey: Survey, plan: Prescription | Withheld, path: Path, earlier: Path | None = None) -> None:
    """`earlier` is this survey's file with other rates. Its points are copied, as they are slow to write."""
    layers = {("trees", "Polygon"): (tree_table(survey, plan), survey.orchard.crowns)}
    points = {}
    if earlier and _is_intact(earlier, survey):
        shutil.copyfile(earlier, path)
    else:
        points = {"inflorescences": survey.counts.inflorescences, "fallen": survey.counts.fallen_points}
        layers["frames", "Point"] = _frames(survey)
    layers["zones", "Polygon"] = _zones(plan)
    # What a later run's --trees needs to know of this one.
    facts = {"position_error_m": str(survey.position_error_m), "noun": survey.recipe.target.noun}
    with gdal_path(path) as plain:
        for (name, kind), (table, shapes) in layers.items():
            GeoDataFrame(table, geometry=shapes, crs=survey.epsg).to_file(
                plain, layer=name, geometry_type=kind, layer_metadata=facts if name == "trees" else None, **FORMAT
            )
        for name, own in points.items():
            if own is not None:
                _write_points(survey, own, plain, name)


@gdal_offline()
def _is_intact(path: Path, survey: Survey) -> bool:
    try:
        with gdal_path(path) as plain:
            layers = [pyogrio.read_info(plain, layer=name) for name in ("inflorescences", "frames")]
    except (DataSourceError, DataLayerError):
        return False
    written = [("GPKG", len(survey.counts.inflorescences.tree)), ("GPKG", len(survey.cameras))]
    return [(layer["driver"], layer["features"]) for layer in layers] == written


def _write_points(survey: Survey, points: Inflorescences, path: Path, layer: str) -> None:
    """A farm has millions, and a GeoDataFrame of them would take gigabytes."""
    height_m = points.height_m.astype(float)
    columns = {
        "tree_id": np.array(survey.orchard.tree_id.tolist(), object)[points.tree],
        "class": np.array(survey.counts.class_names, object)[points.class_id],
        "height_m": height_m.round(2),
        "score": points.score.astype(float).round(3),
        "views": points.views.astype(np.int64),
    }
    parts = np.array_split(np.column_stack([points.xyz_m[:, :2], height_m]), len(height_m) // POINTS_AT_ONCE + 1)
    wkb = np.concatenate([shapely.to_wkb(shapely.points(part)) for part in parts])
    where = {"layer": layer, "geometry_type": "Point Z", "crs": f"EPSG:{survey.epsg}"}
    pyogrio.raw.write(path, wkb, list(columns.values()), list(columns), **where, **FORMAT)


def _frames(survey: Survey) -> Layer:
    # A file's name may hold bytes that are not text.
    names = [camera.frame.name.encode(errors="replace").decode() for camera in survey.cameras]
    columns = {
        "name": pd.array(names, dtype="string"),
        "altitude_m": survey.cameras_xyz_m[:, 2].round(2),
        "group": np.array([camera.group for camera in survey.cameras], int),
    }
    return pd.DataFrame(columns), shapely.points(survey.cameras_xyz_m[:, :2])


def _zones(plan: Prescription | Withheld) -> Layer:
    if isinstance(plan, Withheld):
        return pd.DataFrame({"rate_l_ha": np.empty(0)}), np.empty(0, object)
    return pd.DataFrame({"rate_l_ha": plan.zones["rate_l_ha"].to_numpy(float)}), plan.zones.geometry.to_numpy()
