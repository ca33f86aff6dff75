import shutil

import pytest
import shapely

from uavmap.detection.yolo_text import read_yolo
from uavmap.pipeline.rerun import open_run
from uavmap.teaching.labels import Mark
from uavmap.teaching.offering import crop_of


@pytest.fixture(scope="session")
def run(sample_out):
    return open_run(sample_out)


@pytest.fixture
def out(sample_out, tmp_path):
    return shutil.copytree(sample_out, tmp_path / "out")


@pytest.fixture(scope="session")
def true_boxes(samples):
    return lambda camera: read_yolo(samples / "labels" / f"{camera.frame.path.stem}.txt", tuple(camera.lens.size_px))


@pytest.fixture(scope="session")
def true_marks(true_boxes):
    def marks(site, crop):
        boxes = true_boxes(site.camera)
        corners = boxes[shapely.contains_xy(crop.outline, boxes.centre_px)].xyxy_px.clip(0).tolist()
        return {f"true{index}": Mark(xyxy_px=xyxy, class_name="panicle") for index, xyxy in enumerate(corners)}

    return marks


@pytest.fixture(scope="session")
def labelled(run, true_marks):
    """From a tree's ID to its site, and its crop with the render's truth as marks."""

    def label(tree_id):
        site, crop = crop_of(run, run.survey.orchard.tree_id.tolist().index(tree_id))
        return site, crop.changed(status="done", marks=true_marks(site, crop), suggested_by=None)

    return label
