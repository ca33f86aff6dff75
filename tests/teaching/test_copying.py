import json

import cv2
import numpy as np
import pytest
import shapely
from PIL import Image
from scipy.spatial import KDTree

from uavmap.cli import main
from uavmap.frames.pixels import read_rgb
from uavmap.teaching import photos
from uavmap.teaching.copying import copy_example, labelled_example
from uavmap.teaching.labels import Labels, write_record
from uavmap.teaching.roles import Roles
from uavmap.teaching.syllabus import Syllabus
from uavmap.training.dataset import read_dataset


@pytest.fixture(scope="module")
def source(labelled):
    site, crop = labelled("R02-T003")
    return labelled_example(site, crop.outline, crop.boxes(["panicle"]))


@pytest.fixture(scope="module")
def copies(source):
    return copy_example(source)


def test_copies_land_on_flowers_and_few_flowers_pass_for_background(source, copies, true_boxes):
    off, unmarked = [], 0
    for copy in copies:
        truth = true_boxes(copy.site.camera)
        off += list(KDTree(truth.centre_px).query(copy.boxes.centre_px)[0] / copy.boxes.size_px)
        alone = KDTree(copy.boxes.centre_px).query(truth.centre_px)[0] > truth.size_px / 2
        unmarked += np.sum(alone & shapely.contains_xy(copy.reviewed_px, truth.centre_px))
    assert len(off) > 3 * len(source.boxes)
    assert np.median(off) < 0.15
    assert np.mean(np.array(off) > 0.4) < 0.06
    assert unmarked < 0.06 * len(off)


def test_a_flower_that_a_view_hides_is_neither_marked_nor_background(source, copies, monkeypatch):
    view = max(copies, key=lambda copy: len(copy.boxes))
    loneliest = KDTree(view.boxes.centre_px).query(view.boxes.centre_px, 2)[0][:, 1].argmax()
    spot_px = view.boxes.centre_px[loneliest]

    def frame(path):
        rgb = read_rgb(path)
        if path == view.site.camera.frame.path:
            cv2.circle(rgb, spot_px.astype(int), int(view.boxes.size_px[loneliest]), (50, 100, 55), -1)
        return rgb

    monkeypatch.setattr(photos, "_frame", frame)
    again = next(copy for copy in copy_example(source) if copy.site.camera is view.site.camera)
    assert len(again.boxes) >= len(view.boxes) - 2
    assert not again.reviewed_px.intersects(shapely.Point(spot_px))


def test_what_was_not_reviewed_is_reviewed_in_no_other_view(run, labelled):
    site, crop = labelled("R02-T003")
    left, top, _, bottom = crop.outline.bounds
    half = crop.outline & shapely.box(left, top, crop.outline.centroid.x, bottom)
    boxes = crop.boxes(["panicle"])
    source = labelled_example(site, half, boxes[shapely.contains_xy(half, boxes.centre_px)])
    xyz_m = run.survey.counts.inflorescences.xyz_m
    beyond = xyz_m[~shapely.contains_xy(half.buffer(2 * site.target_px), site.camera.world_to_pixel(xyz_m))]
    copies = copy_example(source)
    assert len(copies) >= 4
    assert sum(shapely.contains_xy(c.reviewed_px, c.site.camera.world_to_pixel(beyond)).sum() for c in copies) <= 2


def test_a_tree_without_flowers_gives_background_in_its_other_views(run, labelled):
    site, crop = labelled(run.survey.orchard.tree_id[np.nanargmin(run.survey.counts.count)])
    copies = copy_example(labelled_example(site, crop.outline, crop.boxes()))
    assert not crop.marks
    assert sum(copy.reviewed_px.area for copy in copies) > crop.outline.area
    assert not any(len(copy.boxes) for copy in copies)


def test_no_pixel_of_a_held_out_neighbour_is_trained_on(run, labelled, monkeypatch, tmp_path):
    orchard = run.survey.orchard
    gaps_m = shapely.distance(orchard.crowns[:, None], orchard.crowns) + 99 * np.eye(len(orchard))
    nearest = list(np.unravel_index(gaps_m.argmin(), gaps_m.shape))
    (site, own), (neighbour, held) = map(labelled, orchard.tree_id[nearest])
    points = run.survey.counts.inflorescences
    cameras = {camera.frame.path: camera for camera in run.counter.geometry.cameras}

    def frame(path):
        rgb = read_rgb(path)
        for xy_px in cameras[path].world_to_pixel(points.xyz_m[points.tree == neighbour.tree]):
            cv2.circle(rgb, np.nan_to_num(xy_px, nan=-99).astype(int), 12, (255, 0, 255), -1)
        return rgb

    def magenta(held_out):
        sites, roles = {"own": site, "held": neighbour}, Roles(("own",), held_out, None, 0)
        syllabus = Syllabus(run, {"own": own, "held": held}, sites, None, roles, 0)
        images = syllabus.write_images(["own"], ["panicle"], tmp_path)
        return sum(np.all(np.array(Image.open(image.path)) == (255, 0, 255), -1).sum() for image in images)

    monkeypatch.setattr(photos, "_frame", frame)
    assert magenta(()) > 500
    assert magenta(("held",)) == 0


def test_the_export_names_its_copies_and_greys_what_was_not_reviewed(out, labelled, tmp_path, capsys):
    crops = {name: labelled(name)[1] for name in ("R01-T002", "R02-T003", "R04-T004")}
    crops["unfinished"] = labelled("R03-T005")[1].changed(status="open")
    (out / "teach").mkdir()
    write_record(Labels(crops=crops), out / "teach" / "labels.json")
    assert main(["teach", str(out), "--export", str(tmp_path / "set")]) == 0

    dataset = read_dataset(tmp_path / "set" / "data.yaml")
    own = [image for image in dataset.training + dataset.held_out if image.path.stem.endswith("labelled")]
    marks = sorted(len(crop.marks) for crop in list(crops.values())[:3])
    assert sorted(len(image.boxes) for image in own) == marks
    assert f"Wrote {sum(marks)} marks on 3 trees" in capsys.readouterr().out
    assert (dataset.class_names, len(dataset.held_out)) == (("panicle",), 2)
    assert sum("copied" in image.path.name for image in dataset.training) == len(dataset.training) - 1 > 3
    assert all(np.abs(read_rgb(image.path)[:3, :3] - 114.0).max() < 4 for image in own)
    coco = json.loads((tmp_path / "set" / "annotations" / "instances_train.json").read_text())
    assert len(coco["annotations"]) == sum(len(image.boxes) for image in dataset.training)
