"""orchard.gpkg: the flight's shapes, for a GIS."""

from pathlib import Path

import numpy as np
import pandas as pd
import shapely
from geopandas import GeoDataFrame

from uavmap.outputs.survey import Survey
from uavmap.outputs.table import tree_table
from uavmap.prescription.plan import Prescription, Withheld

Layer = tuple[pd.DataFrame, np.ndarray]


def write_geopackage(survey: Survey, plan: Prescription | Withheld, path: Path) -> None:
    layers = {
        ("trees", "Polygon"): (tree_table(survey, plan), survey.orchard.crowns),
        ("inflorescences", "Point Z"): _inflorescences(survey),
        ("frames", "Point"): _frames(survey),
        ("zones", "Polygon"): _zones(plan),
    }
    for (name, geometry_type), (table, shapes) in layers.items():
        layer = GeoDataFrame(table, geometry=shapes, crs=survey.epsg)
        # The GDAL in older releases of QGIS warns about version 1.4.
        layer.to_file(path, driver="GPKG", layer=name, geometry_type=geometry_type, dataset_options={"VERSION": "1.2"})


def _inflorescences(survey: Survey) -> Layer:
    points = survey.counts.inflorescences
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
