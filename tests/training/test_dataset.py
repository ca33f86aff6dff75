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
        ({"a.txt": ""}, "too few boxes"),
        ({"a.jpg": ""}, "not a readable image"),
        ({"a.txt": "1" + LINE[1:], "classes.txt": "bud"}, "use class 1"),
        ({"classes.txt": "bud\nleaf", "val/classes.txt": "leaf\nbud"}, "number the classes differently"),
        ({"data.yaml": "train: gone"}, "gone, which does not exist"),
        ({"data.yaml": "- a list"}, "not a YOLO data.yaml"),
    ],
)
def test_faulty_sets_are_refused(tmp_path, files, message):
    make(tmp_path, ".", names="ab")
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=message):
        read_dataset(tmp_path)


def photos(images):
    return {image.path.stem[:8] for image in images}


@pytest.mark.parametrize(
    "pattern",
    [
        "DSC_{photo:04}_17kv1r3k_{tile}",
        "IMGP{photo:04}_{tile}",
        "DJI_{photo:04}_{tile}280_640",
        "DJI_{photo:04}_x{tile}_y0",
        "DJI_{photo:04}_tile_{tile:04}_flip",
        "DJI_{photo:04}_rot{tile}0",
        "DJI_{photo:04}_{tile}_JPG.rf.a{tile}b",
    ],
)
def test_a_supplied_split_that_leaks_is_dealt_again_by_photo(tmp_path, pattern):
    for split, tiles in {"train": (1, 2, 3), "val": (4,), "test": (5,)}.items():
        make(tmp_path, split, names=[pattern.format(photo=photo, tile=tile) for photo in range(10) for tile in tiles])
    dataset = read_dataset(tmp_path)
    sides = [dataset.training, dataset.held_out, dataset.test]
    assert [(len(side), len(photos(side))) for side in sides] == [(30, 6), (10, 2), (10, 2)]
    assert "share 10 photos" in dataset.warnings[0]


@pytest.mark.parametrize("pattern", ["DJI_{:04}", "tree_{}", "IMG_20240301_10150{}", "2024-03-01_{:04}", "tile_{}"])
def test_numbered_photos_are_not_taken_for_tiles(tmp_path, pattern):
    names = [pattern.format(number) for number in range(6)]
    make(tmp_path, "train", names=names[::2])
    make(tmp_path, "val", names=names[1::2])
    dataset = read_dataset(tmp_path)
    assert (stems(dataset.held_out), dataset.warnings) == (names[1::2], ())


def test_splits_that_are_each_numbered_from_one_stay_as_they_are(tmp_path):
    for split in ("train", "val"):
        make(tmp_path, split, names="12")
    for name in "12":
        Image.new("RGB", (100, 50), "red").save(tmp_path / "val" / f"{name}.jpg")
    dataset = read_dataset(tmp_path)
    assert [image.path.parent.name for image in dataset.training + dataset.held_out] == 2 * ["train"] + 2 * ["val"]


@pytest.mark.parametrize("names", [["a"], ["a", "b"], ["a_jpg.rf.1", "a_jpg.rf.2"]])
def test_one_or_two_photos_are_cut(tmp_path, names):
    make(tmp_path, ".", names=names)
    for name in names:
        (tmp_path / f"{name}.txt").write_text("".join(f"0 {x / 10 + 0.05} 0.5 0.04 0.1\n" for x in range(10)))
    dataset = read_dataset(tmp_path)
    assert len(dataset.training) == len(dataset.held_out) == len({name[0] for name in names})
    trained, held = dataset.training[0], dataset.held_out[0]
    assert (len(trained.boxes), trained.reviewed_px.bounds) == (8, pytest.approx((0, 0, 80, 50)))
    assert (len(held.boxes), held.reviewed_px.bounds) == (2, pytest.approx((80, 0, 100, 50)))
    assert trained.fingerprint() != held.fingerprint()


def test_a_few_images_without_a_file_are_empty_and_most_were_never_labelled(tmp_path):
    make(tmp_path, "train", names="abcd")
    make(tmp_path, "val", names="efg")
    for name in ("train/c", "train/d", "val/f", "val/g"):
        (tmp_path / f"{name}.txt").unlink()
    dataset = read_dataset(tmp_path)
    assert (stems(dataset.training), stems(dataset.held_out)) == (list("abcd"), ["e"])
    assert "c.jpg, have no label file and count as empty" in dataset.warnings[0]
    assert "f.jpg, have no label file and are left out" in dataset.warnings[1]


def test_the_tiles_of_one_mosaic_are_all_used_beside_an_empty_photo(tmp_path):
    make(tmp_path, ".", names=["road", *(f"ortho_tile_{number}" for number in range(7))])
    (tmp_path / "road.txt").write_text("")
    dataset = read_dataset(tmp_path)
    assert (len(dataset.training), stems(dataset.held_out)) == (7, ["ortho_tile_3"])
