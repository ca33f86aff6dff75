"""Tree F1 on two public data sets, with the default recipe. docs/trees.md says where they come from."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
import shapely
from pyproj import Transformer
from scipy.optimize import linear_sum_assignment

import uavmap
from uavmap.pipeline.workers import open_mapper
from uavmap.surface.imported import open_rasters, read_surface
from uavmap.surface.surface import Surface
from uavmap.trees.orchard import Orchard
from uavmap.trees.pattern import as_step, as_xy

PLANTING = uavmap.load_recipe(uavmap.Settings().pipeline).planting
CITRUS_IOU = 0.1
CITRUS_TUNED_ON = (1, 5, 16, 20)
PALM_GATE_M = 3.0


def living_trees(surface: Surface) -> Orchard:
    sizes = PLANTING.min_height_m, PLANTING.min_crown_m
    orchard = uavmap.find_orchard(surface, *sizes, PLANTING.form, PLANTING.length_m)
    return orchard[~orchard.missing]


def pairs(cost: np.ndarray, gate: float) -> tuple[np.ndarray, np.ndarray]:
    found, true = linear_sum_assignment(np.minimum(cost, gate))
    near = cost[found, true] < gate
    return found[near], true[near]


def show(name: str, matched: int, found: int, labelled: int) -> None:
    print(f"| {name} | {labelled} | {found} | {matched} | {2 * matched / (found + labelled):.3f} |", flush=True)


def citrus(folder: Path) -> None:
    tiles, counts = folder / "data/database/test", {}
    for name, labels in pd.read_csv(folder / "data/labels/labels_tifname_porcentual.csv").groupby("image_path"):
        rasters = open_rasters(tiles / "tif_x4_res" / name, tiles / "tif_elev" / name)
        with TemporaryDirectory() as layers:
            surface, _ = read_surface(rasters, Path(layers), min_height_m=PLANTING.min_height_m)
            found = shapely.envelope(living_trees(surface).crowns)[:, None]
        west_m, south_m, east_m, north_m = rasters.bounds
        x_m = west_m + labels[["xmin", "xmax"]].to_numpy().T / 100 * (east_m - west_m)
        y_m = north_m - labels[["ymax", "ymin"]].to_numpy().T / 100 * (north_m - south_m)
        true = shapely.box(x_m[0], y_m[0], x_m[1], y_m[1])
        shared_m2 = shapely.area(shapely.intersection(found, true))
        iou = shared_m2 / (shapely.area(found) + shapely.area(true) - shared_m2)
        counts[int(Path(name).stem.split("_")[-1])] = len(pairs(-iou, -CITRUS_IOU)[0]), len(found), len(true)
    for tile in sorted(counts):
        show(f"Citrus tile {tile}", *counts[tile])
    for name, chosen in (
        ("tuned on", CITRUS_TUNED_ON),
        ("the others", counts.keys() - CITRUS_TUNED_ON),
        ("all", counts),
    ):
        show(f"Citrus, {name}", *np.sum([counts[tile] for tile in chosen], axis=0))


def palms(folder: Path, labels: Path, workers: int | None) -> None:
    flight = uavmap.read_flight(folder)
    with TemporaryDirectory() as scratch, open_mapper(workers) as mapper:
        store = uavmap.FrameStore(Path(scratch))
        surface, _ = uavmap.build_surface(uavmap.place_cameras(flight, store, mapper), store, mapper)
        trees_m = living_trees(surface).xy_m
    table = pd.read_csv(labels)
    true_m = as_step(
        np.transpose(Transformer.from_crs(4326, flight.epsg, always_xy=True).transform(table.lon, table.lat))
    )
    found_m, true_m = as_step(trees_m) - true_m.mean(), true_m - true_m.mean()
    moved_m = true_m
    for name in ("as they lie", "after a similarity fit"):
        # Only the middle of the block is labelled.
        block = shapely.concave_hull(shapely.multipoints(as_xy(moved_m)), 0.3).buffer(PALM_GATE_M)
        matched = len(pairs(np.abs(found_m[:, None] - moved_m), PALM_GATE_M)[0])
        show(f"Oil palms, {name}", matched, shapely.contains_xy(block, as_xy(found_m)).sum(), len(true_m))
        for gate_m in (4, PALM_GATE_M, PALM_GATE_M, PALM_GATE_M):
            found, true = pairs(np.abs(found_m[:, None] - moved_m), gate_m)
            moved_m = np.polyval(fit := np.polyfit(true_m[true], found_m[found], 1), true_m)
    print(f"\nThe fit scales the labels by {abs(fit[0]):.3f} and moves them {abs(fit[1]):.1f} m.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--citrus", type=Path, metavar="FOLDER", help="a checkout of maraosoc/citrus3-detector")
    parser.add_argument("--palms", type=Path, nargs=2, metavar=("FOLDER", "CSV"), help="the frames, and lon,lat labels")
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    print("| Data | Labelled | Found | Matched | F1 |\n" + "| --- " * 5 + "|")
    if args.citrus:
        citrus(args.citrus)
    if args.palms:
        palms(*args.palms, args.workers)


if __name__ == "__main__":
    main()
