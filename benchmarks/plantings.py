"""Trees and lengths of row on rendered plantings that no preset covers. Flights are rendered once into FOLDER."""

import argparse
from pathlib import Path

import geopandas as gpd
import numpy as np
import pandas as pd
import shapely
from pyproj import Transformer
from scipy.spatial import KDTree

import uavmap
from uavmap.pipeline.workers import open_mapper
from uavmap.simulation.scene import Scene
from uavmap.simulation.score import score_run
from uavmap.trees.pattern import as_step, as_xy

SMALL = {"rtk": True, "replants": 0, "margin_m": 1, "width_px": 1200}
HEDGEROW = {"form": "hedgerow", "rows": 4, "per_row": 16, "row_m": 4, "tree_m": 1.3, "radius_m": 0.8, "height_m": 3}
BED = {"form": "bed", "rows": 5, "per_row": 14, "row_m": 1.5, "tree_m": 0.6, "radius_m": 0.5, "height_m": 0.3}
SCENES: dict[str, dict] = {
    "hedgerow": SMALL | HEDGEROW | {"bloom_per_m2": 9, "agl_m": 14},
    "bed": SMALL | BED | {"bloom_per_m2": 30, "agl_m": 5, "wind_m": 0.005, "blur_m": 0.002},
    "farm": {"rows": 3, "second_rows": 4, "windbreak_m": 8, "shed_m": 7, "agl_m": 22, "margin_m": 5},
    "curved": {"per_row": 9, "curve_deg": 45, "stagger": 0.5, "agl_m": 21},
}
BED_RECIPE = """format = 1
name = "bed"
purpose = "survey"
target = { noun = "flowers", classes = ["panicle"], size_m = 0.08, coarsest_m_per_px = 0.01 }
detector = { bundled = false, advice = "Pass --detections." }
planting = { form = "bed", length_m = 1.0, min_height_m = 0.15, min_crown_m = 0.3 }
"""


def lengths_error(truth: Path, out: Path) -> float:
    """The count error of lengths of row. Each true flower belongs to the length that is nearest to it."""
    lengths, flowers = (gpd.read_file(out / "orchard.gpkg", layer=layer) for layer in ("trees", "inflorescences"))
    true = pd.read_csv(truth / "panicles.csv").query("views > 0")
    true_m = as_step(
        np.transpose(Transformer.from_crs(4326, lengths.crs, always_xy=True).transform(true.lon, true.lat))
    )
    # The map's own error of a few centimetres would put flowers across a cut.
    found_m = as_step(shapely.get_coordinates(flowers.geometry))
    off_m = as_xy(found_m - true_m[KDTree(as_xy(true_m)).query(as_xy(found_m))[1]])
    places = shapely.points(as_xy(true_m) + np.median(off_m, axis=0))
    wanted = np.bincount(lengths.sindex.nearest(places, return_all=False)[1], minlength=len(lengths))
    return float(np.abs(lengths["count"].fillna(0) - wanted).sum() / wanted.sum())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=101)
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    print("| Planting | Rows found | Tree F1 | Offset | Height error | Count error |\n" + "| --- " * 6 + "|")
    for name, options in SCENES.items():
        scene, folder = Scene(seed=args.seed, **options), args.folder / f"{name}{args.seed}"
        if not (folder / "truth/trees.csv").exists():
            with open_mapper(args.workers) as mapper:
                uavmap.simulate(scene, folder, mapper)
        out = folder.with_name(f"{folder.name}-out")
        recipe: str | Path = "mango"
        if scene.form == "bed":
            (recipe := args.folder / "bed.toml").write_text(BED_RECIPE)
        settings = uavmap.Settings(pipeline=recipe, detections=folder / "detections", workers=args.workers)
        uavmap.run(folder / "flight", out, settings)
        if scene.form == "trees":
            score = score_run(folder / "truth", out)
            figures = (
                f"{score.tree_f1:.2f} | {score.offset_m:.2f} m | {score.height_error_m:.2f} m | {score.count_error:.1%}"
            )
        else:
            figures = f"| | | {lengths_error(folder / 'truth', out):.1%}"
        rows = f"{pd.read_csv(out / 'trees.csv').row.nunique()} of {scene.rows + scene.second_rows}"
        print(f"| {name} | {rows} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
