"""trees.csv: one line for each tree."""

from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import shapely
from pyproj import Proj

from uavmap.outputs.survey import Survey
from uavmap.prescription.plan import Prescription, Withheld
from uavmap.tables import as_text


def tree_table(survey: Survey, plan: Prescription | Withheld) -> pd.DataFrame:
    """The figures that trees.csv, the GeoPackage and the map all show, rounded once."""
    orchard, counts = survey.orchard, survey.counts
    lon, lat = Proj(f"EPSG:{survey.epsg}")(orchard.xy_m[:, 0], orchard.xy_m[:, 1], inverse=True)

    def whole(values: np.ndarray) -> pd.Series:
        return pd.Series(values, dtype=float).where(counts.status == "counted").round().astype("Int64")

    columns = {
        "tree_id": pd.Series(orchard.tree_id, dtype="string"),
        "row": orchard.row.astype(int),
        "position": orchard.position.astype(int),
        "lon": np.round(lon, 8),
        "lat": np.round(lat, 8),
        "status": pd.Series(counts.status, dtype="string"),
        "crown_m2": np.where(orchard.missing, np.nan, shapely.area(orchard.crowns)).round(2),
        "height_m": orchard.height_m.astype(float).round(2),
        "count": whole(counts.count),
        "count_low": whole(counts.low),
        "count_high": whole(counts.high),
        "count_visible": whole(counts.visible),
        "density_per_m2": counts.density_per_m2.astype(float).round(3),
        "views": counts.views.astype(int),
        "rate_l_ha": plan.tree_rate_l_ha.astype(float) if isinstance(plan, Prescription) else np.nan,
    }
    if len(counts.class_names) > 1:
        for name, visible in zip(counts.class_names, counts.by_class.T, strict=True):
            column = f"count_{name}"
            # A class may be called "low", and a GeoPackage ignores case.
            while column.lower() in map(str.lower, columns):
                column += "_class"
            columns[column] = whole(visible)
    return pd.DataFrame(columns)


def write_table(survey: Survey, plan: Prescription | Withheld, path: Path) -> None:
    table = tree_table(survey, plan)
    table["tree_id"] = table["tree_id"].map(as_text)
    text = table.to_csv(index=False, float_format=partial(np.format_float_positional, trim="-"), lineterminator="\r\n")
    # Excel needs a byte-order mark to read anything but ASCII, and some scripts trip over one.
    path.write_text(text, encoding="utf-8" if text.isascii() else "utf-8-sig", newline="")
