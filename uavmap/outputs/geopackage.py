"""orchard.gpkg: the flight's shapes, for a GIS."""

import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pyogrio
import shapely
from geopandas import GeoDataFrame
from pyogrio.errors import DataLayerError, DataSourceError

from uavmap.counting.counts import Inflorescences
from uavmap.outputs.survey import Survey
from uavmap.outputs.table import tree_table
from uavmap.prescription.plan import Prescription, Withheld

Layer = tuple[pd.DataFrame, np.ndarray]


def write_geopackage(survey: Survey, plan: Prescription | Withheld, path: Path, earlier: Path | None = None) -> None:
    """`earlier` is this survey's file with other rates. Its points are copied, as they are slow to write."""
    layers = {("trees", "Polygon"): (tree_table(survey, plan), survey.orchard.crowns)}
    if earlier and _is_intact(earlier, survey):
        shutil.copyfile(earlier, path)
    else:
        layers["inflorescences", "Point Z"] = _points(survey, survey.counts.inflorescences)
        if survey.counts.fallen_points is not None:
            layers["fallen", "Point Z"] = _points(survey, survey.counts.fallen_points)
        layers["frames", "Point"] = _frames(survey)
    layers["zones", "Polygon"] = _zones(plan)
    # What a later run's --trees needs to know of this one.
    facts = {"position_error_m": str(survey.position_error_m), "noun": survey.recipe.target.noun}
    for (name, geometry_type), (table, shapes) in layers.items():
        GeoDataFrame(table, geometry=shapes, crs=survey.epsg).to_file(
            path,
            driver="GPKG",
            layer=name,
            geometry_type=geometry_type,
            layer_metadata=facts if name == "trees" else None,
            dataset_options={"VERSION": "1.2"},  # the GDAL in older releases of QGIS warns about 1.4
        )


def _is_intact(path: Path, survey: Survey) -> bool:
    try:
        features = [pyogrio.read_info(path, layer=name)["features"] for name in ("inflorescences", "frames")]
    except (DataSourceError, DataLayerError):
        return False
    return features == [len(survey.counts.inflorescences.tree), len(survey.cameras)]


def _points(survey: Survey, points: Inflorescences) -> Layer:
    columns = {
        "tree_id": pd.array(survey.orchard.tree_id, dtype="string").take(points.tree),
        "class": pd.array(survey.counts.class_names, dtype="string").take(points.class_id),
        "height_m": points.height_m.astype(float).round(2),
        "score": points.score.astype(float).round(3),
        "views": points.views.astype(int),
    }
    return pd.DataFrame(columns), shapely.points(np.column_stack([points.xyz_m[:, :2], points.height_m]))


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
