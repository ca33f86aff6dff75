import numpy as np
import pytest
from PIL import Image, ImageOps

from uavmap.errors import InputError
from uavmap.training.dataset import read_dataset

LINE = "0 0.25 0.5 0.1 0.2\n"


def make(folder, images, labels=None, names="abcd"):
    for name in names:
        for place in (images, labels or images):
            (folder / place).mkdir(parents=True, exist_ok=True)
        Image.new("RGB", (100, 50)).save(folder / images / f"{name}.jpg")
        (folder / (labels or images) / f"{name}.txt").write_text(LINE)


def stems(images):
    return [image.path.stem for image in images]


@pytest.mark.parametrize(
    ("layout", "described"),
    [
        ("{kind}/{split}", None),
        ("{split}/{kind}", None),
        ("{kind}/{split}", "path: elsewhere\ntrain: images\\train\nval: [images/val]\nnames: {0: no}"),
        ("{split}/{kind}", "train: ../train/images\nval: ../val/images\nnames: [no]\ndownload: ignored"),
        ("{kind}/{split}", "train: train.txt\nval: images/val\nnames: [no]"),
    ],
)
def test_the_usual_layouts(tmp_path, layout, described):
    for split, names in {"train": "ab", "val": "c", "test": "d"}.items():
        make(tmp_path, *(layout.format(kind=kind, split=split) for kind in ("images", "labels")), names)
    (tmp_path / "train.txt").write_text("./images/train/a.jpg\n./images/train/b.jpg\n")
    if described:
        (tmp_path / "data.yaml").write_text(described)
    dataset = read_dataset(tmp_path)
    assert (stems(dataset.training), stems(dataset.held_out)) == (["a", "b"], ["c"])
    assert dataset.class_names == (("no",) if described else ("class_0",))
    assert dataset.training[0].boxes.xyxy_px == pytest.approx(np.array([[20, 20, 30, 30]]))


def test_copies_of_one_photo_stay_on_one_side_even_if_val_repeats_train(tmp_path):
    make(tmp_path, "all", names=[f"{photo}_jpg.rf.{copy}" for photo in "abcdefg" for copy in range(3)])
    (tmp_path / "set.yaml").write_text("train: all\nval: all\n")
    dataset = read_dataset(tmp_path / "set.yaml")
    assert stems(dataset.held_out) == ["d_jpg.rf.0", "d_jpg.rf.1", "d_jpg.rf.2"]
    assert len(dataset.training) == 18


@pytest.mark.parametrize("orientation", range(1, 9))
def test_images_are_read_upright(tmp_path, orientation):
    make(tmp_path, ".", names="ab")
    exif = Image.Exif()
    exif[0x0112] = orientation
    Image.fromarray(np.random.default_rng(0).integers(0, 255, (8, 16, 3), np.uint8)).save(tmp_path / "a.jpg", exif=exif)
    rgb, boxes = read_dataset(tmp_path).training[0].read(1)
    upright = ImageOps.exif_transpose(Image.open(tmp_path / "a.jpg"))
    assert np.abs(rgb - np.asarray(upright, int)).mean() < 3
    assert boxes.centre_px[0] == pytest.approx([upright.width / 4, upright.height / 2])


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a.txt": "", "b.txt": ""}, "no boxes"),
        ({"a.txt": ""}, "one image only"),
        ({"a.jpg": ""}, "not a readable image"),
        ({"a.txt": "1" + LINE[1:], "classes.txt": "bud"}, "use class 1"),
        ({"data.yaml": "train: gone"}, "gone, which does not exist"),
        ({"data.yaml": "- a list"}, "not a YOLO data.yaml"),
    ],
)
def test_faulty_sets_are_refused(tmp_path, files, message):
    make(tmp_path, ".", names="ab")
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=message):
        read_dataset(tmp_path)
