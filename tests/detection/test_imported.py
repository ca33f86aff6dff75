import json
from pathlib import Path

import numpy as np
import pytest

from uavmap.detection.imported import read_detections
from uavmap.errors import InputError
from uavmap.frames.frame import Frame
from uavmap.frames.lens import Lens

LINE = "1 0.25 0.5 0.1 0.2 0.8\n"
BOX = [[200, 200, 300, 300]]


def frames(*names):
    lens = Lens(1000, 500, 800, 500, 250)
    return [Frame(name, Path(name), 0, 0, None, None, None, None, lens, False, "", None) for name in names]


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8", newline="")
    return folder


def coco(folder, image=(), annotation=()):
    content = {
        "images": [
            {"id": 7, "file_name": "D:\\flight\\a.JPG", "width": 500, "height": 250, **dict(image)},
            {"id": 8, "file_name": "b.JPG"},
        ],
        "annotations": [{"image_id": 7, "category_id": 3, "bbox": [100, 100, 50, 50], **dict(annotation)}],
        "categories": [{"id": 3, "name": "open"}, {"id": 1, "name": "bud"}],
    }
    return write(folder, {"boxes.json": json.dumps(content)}) / "boxes.json"


def test_an_empty_file_is_flowerless_and_an_absent_one_was_not_looked_at(tmp_path):
    write(tmp_path, {"a.txt": LINE, "b.txt": "", "other.txt": LINE, "classes.txt": "bud\nopen\n"})
    imported = read_detections(tmp_path, frames("a.JPG", "b.JPG", "c.JPG"))
    assert {name: len(boxes) for name, boxes in imported.boxes.items()} == {"a.JPG": 1, "b.JPG": 0}
    found = imported.boxes["a.JPG"]
    assert (found.xyxy_px.round().tolist(), found.score[0], found.class_id[0]) == (BOX, 0.8, 1)
    assert imported.class_names == ("bud", "open")
    assert "c.JPG" in imported.warnings[0] and "other.txt" in imported.warnings[1]


@pytest.mark.parametrize("name", ["a.txt", "A.JPG.txt", "100MEDIA/a.txt", "labels/a.txt", "run/DCIM/100MEDIA/a.TXT"])
def test_names_and_text_as_other_tools_save_them(tmp_path, name):
    write(tmp_path, {name: "\ufeff\r\n1.0\t2.5e-1  0.5 0.1 0.2 \r\n\r\n"})
    found = read_detections(tmp_path, frames("DCIM/100MEDIA/a.JPG")).boxes["DCIM/100MEDIA/a.JPG"]
    assert (found.xyxy_px.round().tolist(), found.score[0]) == (BOX, 1)


def test_repeated_names_are_told_apart_by_their_folders(tmp_path):
    write(tmp_path, {"a.txt": "", "100/a.txt": LINE, "101/a.txt": 2 * LINE})
    boxes = read_detections(tmp_path, frames("a.JPG", "100/a.JPG", "101/a.JPG")).boxes
    assert {name: len(found) for name, found in boxes.items()} == {"a.JPG": 0, "100/a.JPG": 1, "101/a.JPG": 2}


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"z.txt": LINE}, "Nothing in"),
        ({"b.txt": LINE}, "could be for 100/b.JPG or 101/b.JPG"),
        ({"first/a.txt": LINE, "second/a.txt": LINE}, "could both be for a.JPG"),
        ({"a.txt": LINE + "0 250 250 100 100"}, "line 2: the box is in pixels"),
        ({"a.txt": "0 0,25 0,5 0,1 0,2"}, "not a number"),
        ({"a.txt": "0 nan 0.5 0.1 0.2"}, "not a number"),
        ({"a.txt": "0 0.1 0.1 0.2 0.1 0.2 0.2 0.1 0.2"}, "9 values"),
        ({"a.txt": "0.25 0.5 0.1 0.2 0.8 0"}, "class is not a whole number"),
        ({"a.txt": "0 0.25 0.5 0.1 0.2 80"}, "score"),
        ({"a.txt": LINE, "classes.txt": "bud"}, "does not name"),
    ],
)
def test_faulty_folders_are_refused(tmp_path, files, message):
    with pytest.raises(InputError, match=message):
        read_detections(write(tmp_path, files), frames("a.JPG", "100/b.JPG", "101/b.JPG"))


def test_coco_made_on_resized_copies(tmp_path):
    imported = read_detections(coco(tmp_path), frames("a.JPG", "b.JPG", "c.JPG"))
    assert {name: len(boxes) for name, boxes in imported.boxes.items()} == {"a.JPG": 1, "b.JPG": 0}
    assert imported.boxes["a.JPG"].xyxy_px == pytest.approx(np.array(BOX))
    assert imported.class_names[imported.boxes["a.JPG"].class_id[0]] == "open"


def test_a_coco_list_of_results(tmp_path):
    results = [{"image_id": "a", "category_id": 0, "bbox": [200, 200, 100, 100], "score": 0.01}]
    imported = read_detections(write(tmp_path, {"r.json": json.dumps(results)}) / "r.json", frames("a.JPG"))
    assert imported.boxes["a.JPG"].xyxy_px == pytest.approx(np.array(BOX))
    assert "score under" in imported.warnings[0]


@pytest.mark.parametrize(
    ("image", "annotation", "message"),
    [
        ({"width": 250, "height": 500}, {}, "neither cropped nor turned"),
        ({"id": 8}, {}, "repeats"),
        ({}, {"image_id": 9}, "does not list"),
        ({}, {"bbox": [0.2, 0.4, 0.1, 0.2]}, "in fractions"),
        ({}, {"bbox": [400, 100, 450, 150]}, "does not fit"),
        ({}, {"bbox": [1, 2]}, "annotations.0.bbox"),
    ],
)
def test_faulty_coco_is_refused(tmp_path, image, annotation, message):
    with pytest.raises(InputError, match=message):
        read_detections(coco(tmp_path, image, annotation), frames("a.JPG"))
