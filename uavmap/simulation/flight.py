"""Render a whole survey of an orchard, with its truth."""

from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import numpy as np
import shapely

from uavmap.detection.boxes import Boxes
from uavmap.detection.yolo_text import write_yolo
from uavmap.parallel import Mapper, serial
from uavmap.simulation.folder import claim_folder, write_truth
from uavmap.simulation.mistakes import imperfect_boxes
from uavmap.simulation.planting import (
    Planting,
    Stream,
    grown,
    plant_orchard,
    plant_surroundings,
    random_for,
    widest_m,
    world_of,
)
from uavmap.simulation.plants import gather
from uavmap.simulation.render import View, render
from uavmap.simulation.scene import Scene
from uavmap.simulation.sensor import develop
from uavmap.simulation.survey import Shot, fly
from uavmap.simulation.tagging import tagged_jpeg

SOFTNESS_PX = 0.5
EXPOSURE = 1.15


@dataclass(frozen=True, eq=False)
class _Exposure:
    scene: Scene
    shot: Shot
    plantings: list[Planting]
    panicle_ids: list[range]


def simulate(scene: Scene, out: Path, mapper: Mapper = serial) -> None:
    """Write frames, labels/, detections/ and truth/ into `out`: a new or empty folder, or an earlier simulation."""
    crop, shots = plant_orchard(scene), fly(scene)
    plantings = crop + plant_surroundings(scene, len(crop))
    claim_folder(scene, out)
    measured = list(mapper(_measure, [(scene, planting) for planting in plantings], "Growing trees"))
    heights_m, panicles_m = [tree[0] for tree in measured], [tree[1] for tree in measured]
    starts = np.cumsum([0, *map(len, panicles_m)])
    trunks = shapely.STRtree([shapely.Point(planting.crown.foot_m[:2]) for planting in plantings])
    in_view = [np.sort(trunks.query(_reach(scene, shot.view), "intersects")) for shot in shots]
    exposures = [
        _Exposure(scene, shot, [plantings[i] for i in trees], [range(*starts[i : i + 2]) for i in trees])
        for shot, trees in zip(shots, in_view, strict=True)
    ]
    views = np.zeros(starts[-1], int)
    frames = mapper(_photograph, exposures, "Rendering frames")
    for (jpeg, labels, detections, shown), shot in zip(frames, shots, strict=True):
        size_px = (shot.view.lens.width_px, shot.view.lens.height_px)
        (out / scene.frames_folder / f"{shot.name}.JPG").write_bytes(jpeg)
        write_yolo(out / "labels" / f"{shot.name}.txt", labels, size_px, scores=False)
        write_yolo(out / "detections" / f"{shot.name}.txt", detections, size_px)
        views[shown] += 1
    write_truth(scene, out, shots, crop, heights_m[: len(crop)], panicles_m[: len(crop)], views)


def _measure(job: tuple[Scene, Planting]) -> tuple[float, np.ndarray]:
    tree = grown(*job)
    return tree.height_m, tree.panicles_m


def _reach(scene: Scene, view: View) -> shapely.Polygon:
    """Where a trunk must stand for its tree, or its shadow, to be in the frame."""
    world, top_m = world_of(scene), 1.2 * scene.tallest_m
    border_px = np.mgrid[:3, :3].reshape(2, -1).T * view.lens.size_px / 2
    on_ground_m = view.ground_at(border_px, world.ground)
    above_ground_m = view.xyz_m[2] - world.ground.z_m(view.xyz_m[:2])
    at_tops_m = on_ground_m + (view.xyz_m - on_ground_m) * top_m / above_ground_m
    shading_m = on_ground_m + world.light.to_sun * top_m / world.light.to_sun[2]
    outline = shapely.MultiPoint(np.vstack([on_ground_m, at_tops_m, shading_m])[:, :2]).convex_hull
    return outline.buffer(1.4 * widest_m(scene) + 0.4)


def _photograph(exposure: _Exposure) -> tuple[bytes, Boxes, Boxes, np.ndarray]:
    scene, shot = exposure.scene, exposure.shot
    world, rng = world_of(scene), random_for(scene, Stream.FRAME, shot.number)
    pixel_m = scene.agl_m / shot.view.lens.focal_px
    blades = gather([grown(scene, planting) for planting in exposure.plantings])
    picture = render(shot.view, blades, world.ground, world.light, pixel_m)
    gain = EXPOSURE * rng.lognormal(0, 0.05) * rng.lognormal(0, 0.008, 3)
    image = develop(picture.light, gain, SOFTNESS_PX, np.array([0, scene.blur_m / pixel_m]), scene.noise, rng)
    shown = np.fromiter(chain(*exposure.panicle_ids), int)[picture.panicles]
    detections = imperfect_boxes(picture, shown, scene.recall, scene.precision, rng)
    return tagged_jpeg(image, scene, shot), picture.boxes, detections, shown
