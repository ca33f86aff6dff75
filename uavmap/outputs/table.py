"""trees.csv: one line for each tree."""

from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import shapely
from pyproj import Proj

from uavmap.outputs.change import change_columns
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
        "crown_m2": np.where(np.isnan(orchard.height_m), np.nan, shapely.area(orchard.crowns)).round(2),
        "height_m": orchard.height_m.astype(float).round(2),
        "count": whole(counts.count),
        "count_low": whole(counts.low),
        "count_high": whole(counts.high),
        "count_visible": whole(counts.visible),
        "density_per_m2": counts.density_per_m2.astype(float).round(3),
        "views": counts.views.astype(int),
        "rate_l_ha": plan.tree_rate_l_ha.astype(float) if isinstance(plan, Prescription) else np.nan,
    }
    for column, visible in zip(class_columns(survey), counts.by_class.T, strict=False):
        columns[column] = whole(visible)
    if counts.fallen is not None and counts.drop_share is not None:
        columns |= {"fallen": whole(counts.fallen), "drop_share": counts.drop_share.round(3)}
    if (share := ready_share(survey)) is not None:
        columns["ready_share"] = share.round(3)
    for column, values in change_columns(survey).items():
        columns[column] = pd.Series(values).round().astype("Int64")
    return pd.DataFrame(columns)


def class_columns(survey: Survey) -> list[str]:
    """One for each class, where there are several."""
    names, columns = survey.counts.class_names, ["count_low", "count_high", "count_visible", "count_before"]
    for name in names if len(names) > 1 else ():
        column = f"count_{name}"
        # A class may be called "low", and a GeoPackage ignores case.
        while column.lower() in map(str.lower, columns):
            column += "_class"
        columns.append(column)
    return columns[4:]


def ready_share(survey: Survey) -> np.ndarray | None:
    """Of each tree's targets. None unless the detector tells the ready ones from the others."""
    counts = survey.counts
    ready = survey.recipe.target.ready
    is_ready = np.isin([name.strip().casefold() for name in counts.class_names], [name.casefold() for name in ready])
    if not is_ready.any() or counts.is_target.sum() < 2:
        return None
    return counts.by_class[:, is_ready].sum(1) / np.where(counts.visible > 0, counts.visible, np.nan)


def write_table(survey: Survey, plan: Prescription | Withheld, path: Path) -> None:
    table = tree_table(survey, plan)
    table["tree_id"] = table["tree_id"].map(as_text)
    text = table.to_csv(index=False, float_format=partial(np.format_float_positional, trim="-"), lineterminator="\r\n")
    # Excel needs a byte-order mark to read anything but ASCII, and some scripts trip over one.
    path.write_text(text, encoding="utf-8" if text.isascii() else "utf-8-sig", newline="")
