import lzma
import pickle
import shutil
import subprocess
import sys
from dataclasses import replace
from fractions import Fraction
from itertools import count, islice
from pathlib import Path

import numpy as np
import onnx
import pytest
import torch
from PIL import Image

from uavmap.cli import main
from uavmap.detection.boxes import Boxes
from uavmap.detection.card import BUNDLED, read_card
from uavmap.detection.checkpoint import load_checkpoint
from uavmap.detection.decoding import decode_ultralytics
from uavmap.detection.detector import detect_frame, network_of, open_detector
from uavmap.detection.network import load_network, save_model
from uavmap.detection.tiling import Network, detect
from uavmap.detection.yolo_text import read_yolo
from uavmap.errors import InputError
from uavmap.simulation.patches import render_patch
from uavmap.training.calibration import measure


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr("uavmap.detection.conversion.cache_folder", lambda: tmp_path)


@pytest.fixture(scope="module")
def bloom(tmp_path_factory):
    """Sixteen rendered patches side by side, from seeds that the starter never saw."""
    rendered = (render_patch(seed, 256) for seed in count(10**6))
    patches = list(islice((patch for patch in rendered if len(patch[1]) <= 60), 16))
    rgb = np.vstack([np.hstack([rgb for rgb, _ in patches[row : row + 4]]) for row in range(0, 16, 4)])
    xyxy = np.vstack([boxes.xyxy_px + np.tile([at % 4, at // 4], 2) * 256 for at, (_, boxes) in enumerate(patches)])
    path = tmp_path_factory.mktemp("bloom") / "bloom.png"
    Image.fromarray(rgb).save(path, compress_level=1)
    return path, Boxes(xyxy, np.ones(len(xyxy)), np.zeros(len(xyxy), int))


def agreement(found, true, object_px=20):
    return measure([found], [true], 0, object_px).f1


def test_the_bundled_model_counts_rendered_panicles(bloom):
    path, true = bloom
    found = detect_frame(pickle.loads(pickle.dumps(open_detector(None, "cpu"))), path)
    assert len(found) == pytest.approx(len(true), rel=0.12)
    assert agreement(found, true) > 0.8
    assert sum(file.stat().st_size for file in BUNDLED.parent.iterdir()) < 10e6


def test_images_are_scaled_to_the_size_that_the_model_knows_its_objects_by():
    detector = replace(open_detector(None, "cpu"), object_px=20)
    assert [detector.scale_for(0.25, m_per_px) for m_per_px in (0.005, 0.1)] == pytest.approx([0.4, 2])
    assert [replace(detector, object_m=0.1).scale_for(0.25, m) for m in (0.005, 0.1)] == pytest.approx([1, 4])
    assert replace(detector, object_px=None).scale_for(0.25, 0.005) == 1


@pytest.mark.parametrize(("object_px", "most_boxes"), [(8, 300), (16, float("inf"))])
def test_rt_detr_looks_again_only_at_tiles_that_objects_could_fill(lively_model, monkeypatch, object_px, most_boxes):
    model = lively_model("yolov8n-rtdetr")
    card = read_card(model).model_copy(update={"object_px": object_px})
    for name, stand_in in {
        "card_of": lambda *_: card,
        "converted": lambda *_: None,
        "_on_cpu": lambda _: print,
    }.items():
        monkeypatch.setattr(f"uavmap.detection.detector.{name}", stand_in)
    assert network_of(open_detector(model, "cpu")).most_boxes == most_boxes


def test_regions_and_boxes_are_in_stored_pixels(bloom, tmp_path):
    detector = open_detector(None, "cpu")
    Image.open(bloom[0]).resize((2048, 2048), Image.NEAREST).save(tmp_path / "large.png", compress_level=0)
    found = detect_frame(detector, tmp_path / "large.png", 0.5, np.array([[600, 100, 1900, 1300]]))
    whole = detect_frame(detector, bloom[0])
    expected = whole[((whole.centre_px > [300, 50]) & (whole.centre_px < [950, 650])).all(1)]
    assert agreement(found, Boxes(2 * expected.xyxy_px, expected.score, expected.class_id), 40) > 0.85
    assert len(detect_frame(detector, bloom[0], 1, np.empty((0, 4)))) == 0


def test_the_bundled_model_needs_no_torch_and_counts_alike_on_an_older_cpu(bloom, monkeypatch):
    here = len(detect_frame(open_detector(None, "cpu"), bloom[0]))
    monkeypatch.setenv("ONEDNN_MAX_CPU_ISA", "AVX2")
    code = (
        "import sys, pathlib; from uavmap.detection.detector import *;"
        "print(len(detect_frame(open_detector(None, 'cpu'), pathlib.Path(sys.argv[1]))), 'torch' in sys.modules)"
    )
    there, has_torch = subprocess.check_output([sys.executable, "-c", code, bloom[0]], text=True).split()
    assert (int(there), has_torch) == (pytest.approx(here, abs=1), "False")


def test_a_model_file_is_converted_and_counts_as_int8_does(bloom, tmp_path):
    path = tmp_path / "own" / "model.safetensors"
    path.parent.mkdir()
    save_model(load_network(BUNDLED), read_card(BUNDLED).model_copy(update={"class_names": ("truss",)}), path)
    own, bundled = open_detector(path, "cpu"), open_detector(None, "cpu")
    assert (own.class_names, own.bundled, own.name) == (("truss",), False, "model.safetensors")
    assert own.fingerprint != bundled.fingerprint
    assert len(detect_frame(own, bloom[0])) == pytest.approx(len(detect_frame(bundled, bloom[0])), rel=0.04)
    assert list(path.parent.iterdir()) == [path]
    shutil.copyfile(BUNDLED, path)
    assert open_detector(path, "cpu") == bundled


def test_a_format_1_model_finds_what_it_found_when_it_was_made(tmp_path):
    """The files in format_1 were made by uavmap 0.1.0, and are never made again."""
    stored, model = Path(__file__).parent / "format_1", tmp_path / "squares.safetensors"
    model.write_bytes(lzma.decompress((stored / "squares.safetensors.xz").read_bytes()))
    assert (read_card(model).format_version, str(read_card(model).design)) == (1, "mango-p")
    found = detect_frame(open_detector(model, "cpu"), stored / "squares.png")
    then = read_yolo(stored / "squares.txt", (240, 240))
    nearest = np.linalg.norm(then.centre_px[:, None] - found.centre_px, axis=2).argmin(1)
    assert len(found) == len(then) == 16
    assert found.xyxy_px[nearest] == pytest.approx(then.xyxy_px, abs=1.5)
    assert found.score[nearest] == pytest.approx(then.score, abs=0.03)


@pytest.mark.filterwarnings("ignore")
def test_ultralytics_pt_and_onnx_give_what_torch_gives(bloom, tmp_path):
    from ultralytics.nn.tasks import DetectionModel

    rgb = np.asarray(Image.open(bloom[0]))[:96, :96].copy()
    Image.fromarray(rgb).save(tmp_path / "tile.png")
    image = torch.from_numpy(rgb).permute(2, 0, 1)[None] / 255
    layers = [[-1, 1, "Conv", [16, 3, 2]]] * 3
    torch.manual_seed(0)
    model = DetectionModel({"nc": 2, "backbone": layers, "head": [[[2], 1, "Detect", ["nc"]]]}, verbose=False)
    model.names = {0: "bud", 1: "flor abierta ñ"}
    model.model[-1].cv2[0][-1].bias.data = -torch.arange(16.0).repeat(4)
    model.model[-1].cv3[0][-1].bias.data[:] = -1.5
    for _ in range(100):
        model(image)  # settles the batch statistics, so that scores vary
    model.model[-1].cv3[0][-1].weight.data *= 5
    torch.save({"model": model, "train_args": {"imgsz": 96}}, tmp_path / "model.pt")
    table = model.eval()(image)[0][0].detach().numpy()
    expected = detect(Network(lambda tiles: [decode_ultralytics([table], (96, 96), 2, 0.25)], 10), rgb)
    assert 5 < len(expected) < 140

    torch.onnx.export(load_checkpoint(tmp_path / "model.pt"), (image,), tmp_path / "model.onnx", dynamo=False)
    with pytest.raises(InputError, match="exported by ultralytics"):
        open_detector(tmp_path / "model.onnx")
    exported = onnx.load(tmp_path / "model.onnx")
    onnx.helper.set_model_props(exported, {"names": str(model.names), "imgsz": "[96, 96]", "task": "detect"})
    onnx.save(exported, tmp_path / "model.onnx")
    for name in ("model.pt", "model.onnx"):
        detector = open_detector(tmp_path / name, "cpu")
        found = detect_frame(detector, tmp_path / "tile.png")
        assert (detector.class_names, detector.object_px) == (("bud", "flor abierta ñ"), None)
        assert found.xyxy_px == pytest.approx(expected.xyxy_px, abs=0.01)
        assert found.class_id.tolist() == expected.class_id.tolist()


@pytest.mark.parametrize(
    "table",
    [
        [[10, 20, 30, 60, 0.9, 2], [0, 0, 5, 5, 0.1, 0]],
        [[0.2, 0.2, 0.2, 0.2, 0.9, 2], [0.5, 0.5, 0.1, 0.1, 0.1, 0]],
        [[0.2, 0.2, 0.2, 0.2, 0.1, 0.3, 0.9], [0.5, 0.5, 0.1, 0.1, 0.1, 0.1, 0.1]],
        [[20], [40], [20], [40], [0.1], [0.3], [0.9]],
    ],
)
def test_each_layout_of_ultralytics_output(table):
    boxes = decode_ultralytics([np.array(table)], (100, 200), 3, 0.25)
    assert np.column_stack([boxes.xyxy_px, boxes.score, boxes.class_id]).round(6).tolist() == [[10, 20, 30, 60, 0.9, 2]]


def test_files_that_are_not_models_are_refused(tmp_path):
    torch.save({"model": Fraction(1, 2)}, tmp_path / "other.pt")
    with pytest.raises(InputError, match="cannot be loaded safely"):
        open_detector(tmp_path / "other.pt", "cpu")
    for name in ("cut.pt", "cut.onnx", "cut.safetensors", "model.h5"):
        (tmp_path / name).write_bytes(b"half a download")
    for name in ("cut.pt", "cut.onnx", "cut.safetensors", "model.h5", "yolov8n.pt"):
        with pytest.raises(InputError, match=name):
            open_detector(tmp_path / name, "cpu")


def test_detect_writes_a_file_for_each_readable_image_and_never_over_labels(bloom, tmp_path, capsys):
    images, out = tmp_path / "images", tmp_path / "out"
    (images / "card").mkdir(parents=True)
    shutil.copy(bloom[0], images / "card")
    Image.new("RGB", (50, 40), "green").save(images / "bare.jpg")
    (images / "broken.jpg").write_bytes(b"")
    command = ["detect", str(images), "--workers", "1", "-o"]
    assert main([*command, str(out)]) == main([*command, str(out)]) == 0
    assert agreement(read_yolo(out / "card" / "bloom.txt", (1024, 1024)), bloom[1]) > 0.8
    assert {path.name: path.read_text() for path in out.glob("*.txt")} == {"bare.txt": ""}
    assert (out / "obj.names").read_text() == "panicle\n"
    assert "broken.jpg" in capsys.readouterr().err
    (images / "bare.txt").write_text("0 0.5 0.5 0.1 0.1")
    assert main([*command, str(images)]) == 2
    assert (images / "bare.txt").read_text() == "0 0.5 0.5 0.1 0.1"
