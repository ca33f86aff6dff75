import json

import cv2
import numpy as np
import pandas as pd
import pytest
from PIL import Image
from scipy.stats import pearsonr

from uavmap.cli import main
from uavmap.detection.boxes import Boxes
from uavmap.detection.detector import Detector
from uavmap.detection.tiling import Network
from uavmap.errors import InputError
from uavmap.ground_photos.canopy import central_canopy
from uavmap.ground_photos.fruit import sort_classes

CLASSES = "Fruit on Ground\nFruit on Tree\n"


def test_both_methods_against_hand_counts(tmp_path, capsys):
    photos, stored, out = (tmp_path / name for name in ("photos", "boxes", "out"))
    photos.mkdir()
    stored.mkdir()
    (stored / "classes.txt").write_text(CLASSES)
    own, neighbours = np.array([[3, 5], [10, 8], [1, 0], [7, 7], [4, 4]]), [6, 0, 9, 2, 0]
    for tree, sides in enumerate(own):
        for side, count in zip(("front", "back"), sides, strict=True):
            Image.new("RGB", (60, 80)).save(photos / f"={tree}_{side}.jpg")
            lines = [f"1 0.5 {0.1 + at / 20} 0.04 0.04 0.3" for at in range(count)]
            lines += [f"1 0.95 {0.1 + at / 20} 0.04 0.04 0.9" for at in range(neighbours[tree])]
            lines += ["1 0.4 0.5 0.04 0.04 0.29", "0 0.5 0.9 0.04 0.04 0.9", "0 0.05 0.9 0.04 0.04 0.9"]
            (stored / f"={tree}_{side}.txt").write_text("\n".join(lines))
    (stored / "=4_back.txt").unlink()
    hand = [10, 21, 2, 15, 9]
    (tmp_path / "hand.csv").write_text("Tree;Hand count\n" + "".join(f"{at};{n}\n" for at, n in enumerate(hand)))
    command = ["count", str(photos), "--detections", str(stored), "-o", str(out)]
    assert main(command) == main([*command, "--counts", str(tmp_path / "hand.csv")]) == 0

    table = pd.read_csv(out / "yield.csv")
    assert table.tree_id[0] == "'=0"
    assert table.detect_count.tolist() == pytest.approx([20, 18, 19, 18, np.nan], nan_ok=True)
    assert table.filter_count.tolist() == pytest.approx([8, 18, 1, 14, np.nan], nan_ok=True)
    assert table.loc[0, ["detect_fallen", "filter_fallen", "drop_share"]].tolist() == [4, 2, 0.2]
    figures = json.loads((out / "yield.json").read_text())["methods"]["filter-detect-count"]["agreement"]
    assert figures["front"]["r2"] == pytest.approx(pearsonr(own[:, 0], hand)[0] ** 2)
    assert figures["both"]["r2"] == pytest.approx(pearsonr([8, 18, 1, 14], hand[:4])[0] ** 2)
    assert figures["both"]["total_error_percent"] == pytest.approx(100 * (41 / 48 - 1))
    assert "nothing for =4_back.jpg" in capsys.readouterr().err


def blobs(*channels):
    """A network that finds patches of pure red, green or blue: a class for each of `channels`."""

    def look(tile):
        parts = []
        for class_id, channel in enumerate(channels):
            mask = (tile[..., channel] > 200).astype(np.uint8)
            xywh = cv2.connectedComponentsWithStats(mask)[2][1:, :4].astype(float)
            xyxy = np.hstack([xywh[:, :2], xywh[:, :2] + xywh[:, 2:]])
            parts.append(Boxes(xyxy, np.ones(len(xyxy)), np.full(len(xyxy), class_id)))
        return Boxes.join(parts)

    return Network(lambda tiles: [look(tile) for tile in tiles], 32)


def test_a_canopy_model_on_photos_that_are_stored_sideways(tmp_path, monkeypatch, capsys):
    models = {"fruit.pt": (("orange", "dropped orange"), blobs(0, 2)), "trees.pt": (("tree",), blobs(1))}
    monkeypatch.setattr(
        "uavmap.ground_photos.count.open_detector",
        lambda path, _, precision: Detector(path, "cpu", models[path.name][0], 0.25, None, 1, "", precision=precision),
    )
    monkeypatch.setattr("uavmap.ground_photos.fruit.network_of", lambda detector: models[detector.name][1])
    rgb = np.zeros((1200, 900, 3), np.uint8)
    rgb[100:900, 300:700, 1] = rgb[100:900, :250, 1] = 255
    for channel, places in {0: [(350, 200), (630, 630), (200, 500), (500, 40)], 2: [(500, 1050), (150, 1050)]}.items():
        for x, y in places:
            rgb[y : y + 20, x : x + 20, channel] = 255
    exif = Image.Exif()
    exif[0x0112] = 6
    (photos := tmp_path / "photos").mkdir()
    Image.fromarray(np.rot90(rgb)).save(photos / "1_front.png", exif=exif)
    Image.fromarray(rgb * np.uint8([1, 0, 1])).save(photos / "1_back.png")
    (photos / "2_front.jpg").write_bytes(b"cut short")
    options = ["--model", "fruit.pt", "--canopy-model", "trees.pt", "--draw", "--precision", "f32"]
    assert main(["count", str(photos), *options, "-o", str(tmp_path / "out")]) == 0
    table = pd.read_csv(tmp_path / "out" / "yield.csv")
    assert table.loc[0, ["detect_front", "filter_front", "filter_back", "filter_fallen"]].tolist() == [4, 2, 4, 3]
    assert np.isnan(table.detect_front[1])
    assert Image.open(tmp_path / "out" / "drawn" / "1_front.png.drawn.jpg").size == (900, 1200)
    warnings = capsys.readouterr().err
    assert "no central tree in 1_back.png" in warnings and "2_front.jpg is not a readable" in warnings


def test_a_small_tree_of_the_next_row_is_not_the_central_one():
    xyxy = np.array([[45, 45, 55, 55], [25, 5, 85, 80], [0, 0, 30, 90]], float)
    canopies = Boxes(xyxy, np.ones(3), np.zeros(3, int))
    assert central_canopy(canopies, (100, 100)).tolist() == [25, 5, 85, 80]
    assert central_canopy(canopies[np.array([2])], (100, 100)) is None


def test_classes_are_sorted_by_their_names_or_as_told():
    assert sort_classes(["citrus", "fruit-on-ground", "fruit-on-tree"], [], [], "").tolist() == [-1, 1, 0]
    assert sort_classes(["green", "ripe", "old", "leaf"], ["Ripe", "green"], ["old"], "").tolist() == [0, 0, 1, -1]
    assert sort_classes(["FruitOnGround", "FruitOnTree", "background"], [], [], "").tolist() == [1, 0, -1]
    for names in ["person", "orange"], ["lemon", "lemon tree"], ["foreground", "fruit"]:
        with pytest.raises(InputError, match="--on-tree"):
            sort_classes(names, [], [], "")
