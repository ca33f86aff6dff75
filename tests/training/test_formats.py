import base64
import json
import shutil

import numpy as np
import pytest
import shapely
from PIL import Image, ImageOps

from uavmap.detection.boxes import Boxes
from uavmap.detection.upright import read_header, upright_boxes
from uavmap.errors import InputError
from uavmap.training.dataset import Dataset, read_dataset
from uavmap.training.formats.supplied import read_supplied
from uavmap.training.formats.writing import write_dataset

BOX = [20, 10, 40, 30]
YOLO = "0 0.3 0.4 0.2 0.4\n"
IMAGE = object()


def write(folder, files):
    for index, (name, content) in enumerate(files.items()):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if content is IMAGE:
            Image.new("RGB", (100, 50), (20 * index, 0, 0)).save(folder / name)
        else:
            (folder / name).write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")
    return folder


def coco(*names, size=(100, 50), boxes=({},), categories=({"id": 7, "name": "bud"},)):
    images = [{"id": at, "file_name": name, "width": size[0], "height": size[1]} for at, name in enumerate(names)]
    usual = {"category_id": 7, "bbox": [20, 10, 20, 20]}
    annotations = [{"image_id": at} | usual | box for at in range(len(names)) for box in boxes]
    return {"images": images, "annotations": annotations, "categories": list(categories)}


def voc(name="bud", more="", size=(100, 50)):
    return (
        f"<annotation><filename>old name.jpg</filename><size><width>{size[0]}</width><height>{size[1]}</height></size>"
        f"<object><name>{name}</name><part><bndbox><xmin>0</xmin></bndbox></part>{more}"
        "<bndbox><xmin>20.0</xmin><xmax>40</xmax><ymin>10</ymin><ymax>30</ymax></bndbox></object></annotation>"
    )


def labelme(name, *shapes, **more):
    shapes = shapes or [("rectangle", [[40, 30], [20, 10]], None)]
    listed = [{"label": "bud", "shape_type": kind, "points": at, "group_id": group} for kind, at, group in shapes]
    return {"shapes": listed, "imagePath": name, "imageData": None, "imageWidth": 100, "imageHeight": 50} | more


ROBOFLOW = [{"id": 0, "name": "set", "supercategory": "none"}, {"id": 7, "name": "bud", "supercategory": "set"}]
NAMESAKE = [{"id": 0, "name": "bud", "supercategory": "none"}, {"id": 7, "name": "bud", "supercategory": "bud"}]
LAYOUTS = {
    "Roboflow COCO": {
        "train/a.jpg": IMAGE,
        "train/_annotations.coco.json": coco("a.jpg", categories=ROBOFLOW),
        "valid/b.jpg": IMAGE,
        "valid/_annotations.coco.json": coco("b.jpg", categories=NAMESAKE),
    },
    "COCO beside its images": {
        "train2017/a.jpg": IMAGE,
        "val2017/b.jpg": IMAGE,
        "annotations/instances_train2017.json": coco("a.jpg"),
        "annotations/instances_val2017.json": coco("b.jpg"),
        "annotations/everything.json": coco("a.jpg", "b.jpg"),
        "annotations/results.json": coco("b.jpg", boxes=3 * [{"score": 0.5}]),
        "annotations/captions_val2017.json": {"images": [{"file_name": "b.jpg"}], "annotations": [{"caption": ""}]},
    },
    "a folder for each split, with masks": {
        "Set-train/images/a.jpg": IMAGE,
        "Set-train/masks/a.png": IMAGE,
        "Set-train/train_annotations.json": coco("a.jpg"),
        "Set-valid/images/b.jpg": IMAGE,
        "Set-valid/labels.json": coco("b.jpg"),
    },
    "Label Studio and Windows paths": {
        "images/a.jpg": IMAGE,
        "images/b.JPG": IMAGE,
        "train.json": coco("../../label-studio/media/upload/1/a.jpg", size=(0, 0)),
        "val.json": coco("D:\\photos\\B.jpg"),
    },
    "VOC": {
        "VOC2007/JPEGImages/a.jpg": IMAGE,
        "VOC2007/JPEGImages/b.jpg": IMAGE,
        "VOC2007/SegmentationClass/b.png": IMAGE,
        "VOC2007/Annotations/a.xml": voc(),
        "VOC2007/Annotations/b.xml": voc(size=(0, 0)),
        "VOC2007/ImageSets/Main/trainval.txt": "a\nb\n",
        "VOC2007/ImageSets/Main/bud_val.txt": "a -1\nb 1\n",
        "VOC2007/ImageSets/Main/val.txt": "b\r\n",
    },
    "LabelMe": {
        "train/a.bmp": IMAGE,
        "train/a.json": labelme("a.bmp", ("circle", [[30, 20], [36, 28]], None)),
        "val/images/b.png": IMAGE,
        "val/json/b.json": labelme(
            "..\\images\\b.png", ("polygon", [[20, 10], [25, 12], [22, 15]], 1), ("polygon", [[30, 20], [40, 30]], 1)
        ),
    },
    "CVAT YOLO": {
        "obj_Train_data/a.jpg": IMAGE,
        "obj_Train_data/a.txt": YOLO,
        "obj_Validation_data/b.jpg": IMAGE,
        "obj_Validation_data/b.txt": "0 0.2 0.2 0.4 0.3 0.3 0.6\n",
        "obj.names": "bud\n",
        "Train.txt": "data/obj_Train_data/a.jpg\n",
    },
    "CVAT Ultralytics": {
        "images/Train/a.jpg": IMAGE,
        "labels/Train/a.txt": YOLO,
        "images/Validation/b.jpg": IMAGE,
        "labels/Validation/b.txt": 2 * YOLO,
        "Train.txt": "data/images/Train/a.jpg\n",
        "data.yaml": "Train: Train.txt\nValidation: C:\\old\\images\\Validation\ntest: gone\npath: .\nnames: {0: bud}",
    },
    "several formats of the same images": {
        "images/a.jpg": IMAGE,
        "images/b.jpg": IMAGE,
        "labels/a.txt": YOLO,
        "labels/b.txt": YOLO,
        "labels/labels.txt": "bud",
        "images/a.json": coco("a.jpg", boxes=(), categories=[{"id": 5168985379, "name": "other"}]),
        "xml/b.xml": "<annotation><object>",
        "val.txt": "images/b.jpg",
    },
    "a format for each image": {"train/a.jpg": IMAGE, "train/a.txt": YOLO, "val/b.jpg": IMAGE, "val/b.xml": voc()},
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_sets_as_tools_export_them(tmp_path, layout):
    write(tmp_path, LAYOUTS[layout])
    before = {path: path.read_bytes() for path in tmp_path.rglob("*.*")}
    dataset = read_dataset(tmp_path)
    assert dataset.class_names == ("bud",)
    for stem, (image,) in {"a": dataset.training, "b": dataset.held_out}.items():
        assert (image.path.stem, image.boxes.class_id.tolist()) == (stem, [0])
        assert image.boxes.xyxy_px[0] == pytest.approx(BOX)
    assert {path: path.read_bytes() for path in tmp_path.rglob("*.*")} == before


def only(folder):
    (image,) = read_supplied(folder).splits["train"]
    return image


def test_an_image_embedded_in_labelme(tmp_path):
    picture = write(tmp_path, {"a.png": IMAGE}) / "a.png"
    write(tmp_path, {"a.json": labelme("a.png", imageData=base64.b64encode(picture.read_bytes()).decode())})
    picture.unlink()
    rgb, boxes = only(tmp_path).read(0.5)
    assert (rgb.shape, boxes.xyxy_px.tolist()) == ((25, 50, 3), [[10, 5, 20, 15]])


def test_category_ids_with_holes_and_in_another_order_in_each_file(tmp_path):
    first = [{"id": 9, "name": "open"}, {"id": 7, "name": "bud"}]
    second = [{"id": 7, "name": "open"}]
    files = {"a.json": coco("a.jpg", categories=first), "b.json": coco("b.jpg", categories=second)}
    supplied = read_supplied(write(tmp_path, files | {"a.jpg": IMAGE, "b.jpg": IMAGE}))
    assert [supplied.class_names[image.boxes.class_id[0]] for image in supplied.splits["train"]] == ["bud", "open"]


def test_crowds_are_not_reviewed_and_boxes_end_at_the_edge(tmp_path):
    boxes = [{}, {"bbox": [0, 0, 60, 50], "iscrowd": 1}, {"bbox": [85, -5, 20, 15]}, {"bbox": [70, 10, 0, 5]}]
    image = only(write(tmp_path, {"a.jpg": IMAGE, "set.json": coco("a.jpg", boxes=boxes)}))
    assert (image.boxes.xyxy_px.tolist(), len(image.crowds)) == ([BOX, [85, 0, 100, 10]], 1)
    assert image.is_reviewed(np.array([[5, 5], [30, 20], [70, 40]])).tolist() == [False, True, True]


@pytest.mark.parametrize(
    ("size", "bboxes", "expected"),
    [
        ((400, 200), [[80, 40, 80, 80]], BOX),
        ((25, 25), [[5, 5, 5, 10]], BOX),
        ((10, 10), [[20, 10, 20, 20]], BOX),
        ((50, 100), [[20, 10, 20, 20]], BOX),
        ((400, 200), [[20 + 9 * step, 10, 20, 20] for step in range(5)], BOX),
    ],
)
def test_a_stated_size_that_is_not_the_images(tmp_path, size, bboxes, expected):
    write(tmp_path, {"a.jpg": IMAGE, "set.json": coco("a.jpg", size=size, boxes=[{"bbox": box} for box in bboxes])})
    assert only(tmp_path).boxes.xyxy_px[0] == pytest.approx(expected)
    assert len(read_supplied(tmp_path).warnings) == 1


@pytest.mark.parametrize("orientation", range(1, 9))
def test_boxes_follow_the_exif_rotation(tmp_path, orientation):
    stored = Image.new("L", (100, 50))
    stored.paste(255, BOX)
    exif = Image.Exif()
    exif[0x0112] = orientation
    stored.save(tmp_path / "a.png", exif=exif)
    shown = ImageOps.exif_transpose(Image.open(tmp_path / "a.png"))
    left, top, right, bottom = shown.getbbox()
    boxes = Boxes(np.array([BOX]), np.ones(1), np.zeros(1, int))
    assert upright_boxes(boxes, read_header(tmp_path / "a.png")).xyxy_px.tolist() == [[left, top, right, bottom]]
    as_shown = coco("a.png", size=shown.size, boxes=[{"bbox": [left, top, right - left, bottom - top]}])
    for labels in [as_shown, coco("a.png")] if orientation > 4 else [as_shown]:
        rgb, boxes = only(write(tmp_path, {"set.json": labels})).read(1)
        assert tuple(boxes.xyxy_px[0]) == Image.fromarray(rgb).getbbox() == shown.getbbox()


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"set.json": coco("a.jpg", size=(50, 100), boxes=[{"bbox": [5, 70, 9, 9]}])}, "lost its EXIF rotation"),
        ({"set.json": json.dumps(coco("a.jpg"))[:-9]}, "not COCO JSON"),
        ({"set.json": coco("gone.jpg")}, "such as gone.jpg"),
        ({"a.xml": voc()[:-9]}, "not Pascal VOC"),
        ({"a.xml": voc().replace("20.0", "")}, "lacks a number"),
        ({"a.xml": '<!DOCTYPE a [<!ENTITY b "bud">]>' + voc("&b;")}, "not Pascal VOC"),
        ({"a.json": labelme("a.jpg", ("point", [[5, 5]], None))}, "points and lines"),
        ({"a.json": labelme("a.jpg", ("polygon", [], None))}, "not LabelMe JSON"),
        ({"x/b.jpg": IMAGE, "y/b.jpg": IMAGE, "set.json": coco("b.jpg")}, "could be"),
    ],
)
def test_faults_are_named(tmp_path, files, message):
    with pytest.raises(InputError, match=message):
        read_supplied(write(tmp_path, {"a.jpg": IMAGE} | files))


def test_a_written_set_reads_back_as_yolo_and_as_coco_without_its_unreviewed_parts(tmp_path):
    given = read_dataset(write(tmp_path / "given", LAYOUTS["VOC"]))
    part = given.held_out[0].within(shapely.Polygon([(10, 5), (60, 5), (60, 45), (30, 45), (10, 25)]))
    write_dataset(Dataset(("knospe ä",), given.training, [part]), tmp_path / "out")
    with pytest.raises(InputError, match="not an empty folder"):
        write_dataset(given, tmp_path / "out")
    for format in ("YOLO", "COCO"):
        supplied = read_supplied(tmp_path / "out")
        assert (supplied.format, supplied.class_names) == (format, ("knospe ä",))
        assert supplied.splits["train"][0].boxes.xyxy_px[0] == pytest.approx(BOX)
        rgb, boxes = supplied.splits["val"][0].read(1)
        assert boxes.xyxy_px[0] == pytest.approx([10, 5, 30, 25], abs=0.001)
        assert (rgb.shape, *rgb[-1, 0].tolist(), rgb[5, 5, 1]) == ((40, 50, 3), *[pytest.approx(114, abs=5)] * 3, 0)
        shutil.rmtree(tmp_path / "out" / "labels", ignore_errors=True)
