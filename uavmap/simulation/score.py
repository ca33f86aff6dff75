"""How well a run did on a simulated flight."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
from pyproj import Proj
from scipy.spatial import KDTree


@dataclass(frozen=True)
class Score:
    tree_f1: float
    count_error: float
    """Absolute errors over all trees, as a share of the true total. Missed, unseen and invented trees are errors."""
    total_error: float
    interval_cover: float
    interval_width: float
    """As a share of the count."""
    offset_m: float
    """The trees' root mean square distance from the truth, without the GNSS error that all frames share."""
    height_error_m: float


def score_run(truth: Path, out: Path) -> Score:
    scene = json.loads((truth / "scene.json").read_bytes())
    true, found = pd.read_csv(truth / "trees.csv"), pd.read_csv(out / "trees.csv").query("status != 'missing'")
    gnss_error_m = pd.read_csv(truth / "cameras.csv")[["gps_error_x", "gps_error_y"]].mean().to_numpy()
    to_scene = Proj(proj="aeqd", lon_0=scene["lon"], lat_0=scene["lat"], ellps="WGS84")
    found_m = np.column_stack(to_scene(found.lon, found.lat)) - gnss_error_m

    # Each true tree takes the nearest found one, if that has none nearer.
    distance_m, nearest = KDTree(found_m).query(true[["x", "y"]])
    mutual = KDTree(true[["x", "y"]]).query(found_m)[1][nearest] == np.arange(len(true))
    paired = mutual & (distance_m < 0.4 * scene["tree_m"])
    ours, theirs = found.iloc[nearest[paired]].reset_index(), true[paired].reset_index()
    total = max(true["count"].sum(), 1)
    unpaired = true["count"].sum() - theirs["count"].sum() + found["count"].sum() - ours["count"].sum()
    return Score(
        tree_f1=2 * len(ours) / (len(found) + len(true)),
        count_error=((ours["count"].fillna(0) - theirs["count"]).abs().sum() + unpaired) / total,
        total_error=(found["count"].sum() - true["count"].sum()) / total,
        interval_cover=theirs["count"].between(ours.count_low, ours.count_high).mean(),
        interval_width=(ours.count_high - ours.count_low).sum() / max(theirs["count"].sum(), 1),
        offset_m=np.sqrt(np.mean(distance_m[paired] ** 2)),
        height_error_m=(ours.height_m - theirs.height_m).abs().mean(),
    )
