import pickle
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial

import numpy as np
import pytest
from PIL import Image

from uavmap.cli import main
from uavmap.detection import conversion, trial
from uavmap.detection.boxes import Boxes
from uavmap.detection.card import BUNDLED, read_card
from uavmap.detection.detector import detect_frame, network_of, open_detector
from uavmap.detection.int8 import levels_of, to_int8, with_gauges
from uavmap.detection.network import load_network, save_model
from uavmap.detection.openvino_library import op, ov
from uavmap.detection.openvino_runtime import OpenVinoRunner
from uavmap.detection.picture import Picture, read_picture
from uavmap.detection.raw_maps import cut_at_maps
from uavmap.detection.tiling import detect
from uavmap.errors import InputError
from uavmap.frames.pixels import read_rgb


@pytest.fixture(scope="module", autouse=True)
def cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(conversion, "cache_folder", partial(lambda folder: folder, tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="module")
def crops(samples):
    """Of crowns in bloom, at the starter's scale."""
    frames = [read_rgb(samples / "flight_2024" / f"DJI_00{number}.JPG", 1.5) for number in (10, 11, 12, 21, 22, 23)]
    return [rgb[len(rgb) // 2 - 160 :, rgb.shape[1] // 2 - 160 :][:320, :320].copy() for rgb in frames]


@pytest.fixture(scope="module")
def taught(tmp_path_factory):
    return _saved(load_network(BUNDLED), tmp_path_factory.mktemp("taught"))


@pytest.fixture
def any_work_pays(monkeypatch):
    monkeypatch.setattr(trial, "LEAST_WORK_PX", 0)


def _saved(network, folder):
    save_model(network, read_card(BUNDLED).model_copy(update={"class_names": ("truss",)}), folder / "own.safetensors")
    return folder / "own.safetensors"


def readers(crops):
    return [partial(Picture, rgb) for rgb in crops]


def count(detector, crops):
    return sum(len(detect(network_of(detector), rgb)) for rgb in crops)


def test_a_sound_model_runs_in_int8_and_counts_the_same(taught, crops, any_work_pays):
    exact = open_detector(taught, "cpu", "f32")
    quick = pickle.loads(pickle.dumps(trial.quickened(open_detector(taught, "cpu"), readers(crops))))
    assert (quick.numbers, trial.quickened(exact, readers(crops)).numbers) == ("int8", "f32")
    assert quick.fingerprint != exact.fingerprint and quick.contents == exact.contents
    assert count(exact, crops) > 100
    assert count(quick, crops) == pytest.approx(count(exact, crops), rel=0.03)


def test_a_model_that_int8_would_blind_stays_in_floats(crops, any_work_pays, tmp_path):
    network = load_network(BUNDLED).requires_grad_(False)
    network.mix[3].bias[0] = 30_000  # a channel that nothing reads, and beside which all others round to 0
    for layer in network.box_layers() + network.class_layers():
        layer.weight[:, 0] = 0
    detector = trial.quickened(open_detector(_saved(network, tmp_path), "cpu"), readers(crops))
    assert detector.numbers == "16-bit" and count(detector, crops) > 50


def test_int8_needs_work_that_pays_and_objects_that_prove_it(taught, crops, monkeypatch):
    detector = open_detector(taught, "cpu")
    assert trial.quickened(detector, readers(crops)) == detector
    monkeypatch.setattr(trial, "LEAST_WORK_PX", 0)
    assert trial.quickened(detector, readers([np.full((128, 128, 3), 90, np.uint8)] * 4)).numbers == "16-bit"


def test_the_files_depend_on_neither_the_workers_nor_what_ran_before(taught, crops, any_work_pays, tmp_path, capsys):
    for folder, own in {"all": crops, "other": [rgb[::-1] // 2 for rgb in crops[:2]]}.items():
        (tmp_path / folder).mkdir()
        for index, rgb in enumerate(own):
            Image.fromarray(rgb).save(tmp_path / folder / f"{index}.png", compress_level=0)
    (tmp_path / "all" / "broken.png").write_bytes(b"")

    def files(folder, workers):
        out = tmp_path / f"{folder}-{workers}"
        assert (
            main(["detect", str(tmp_path / folder), "-o", str(out), "--model", str(taught), "--workers", workers]) == 0
        )
        return {path.name: path.read_bytes() for path in out.iterdir()}

    first = files("all", "1")
    assert "in int8" in capsys.readouterr().out
    files("other", "1")
    assert files("all", "3") == first


def test_departure_tells_noise_from_loss():
    xyxy = 30.0 * np.arange(40)[:, None] + [0, 0, 20, 20]
    sure = Boxes(xyxy, np.full(40, 0.99), np.zeros(40, int))
    for other, expected in [
        (sure, (0, 0)),
        (sure[:30], (0.25, 0.25)),
        (replace(sure, xyxy_px=xyxy + 5), (0, 2)),
        (replace(sure, class_id=np.arange(40) // 30), (0, 0.5)),
        (replace(sure, score=np.full(40, 0.5)), (0.5, 0.5)),
    ]:
        assert trial.departure([sure], [other], 0.5) == pytest.approx(expected, abs=1e-3)


def convolved(value, channels, rng, gain=1.0):
    weights = rng.normal(0, 0.2, (channels, value.shape[1], 3, 3)) * np.reshape(gain, (-1, 1, 1, 1))
    product = op.convolution(value, weights.astype(np.float32), [1, 1], [1, 1], [1, 1], [1, 1])
    return op.add(product, np.full((1, channels, 1, 1), 0.1, np.float32)).output(0)


def test_uneven_channels_survive_splits_sums_pooling_and_joins():
    rng, image = np.random.default_rng(0), op.parameter([1, 3, 32, 32], np.float32)
    stem = op.swish(convolved(image.output(0), 16, rng, np.geomspace(0.5, 8, 16)))
    left, right = op.variadic_split(stem, np.array(1), np.array([6, 10])).outputs()
    summed = op.add(right, op.swish(convolved(right, 10, rng)))
    pooled = op.max_pool(left, [1, 1], [1, 1], [1, 1], [1, 1], [3, 3]).output(0)
    joined = op.concat([summed, pooled, left], 1).output(0)
    model = ov.Model([convolved(joined, 4, rng), convolved(joined, 1, rng)], [image])
    *seen, unseen = rng.integers(0, 256, (5, 32, 32, 3), np.uint8)
    readings = [[gauge.copy() for gauge in outputs[-2:]] for outputs in OpenVinoRunner(with_gauges(model)).run(seen)]
    rounded = to_int8(model, levels_of(readings))
    exact, rough = (next(OpenVinoRunner(one).run([unseen]))[0].copy() for one in (model, rounded))
    assert 0 < np.std(rough - exact) < 0.03 * np.std(exact)
    compiled = ov.Core().compile_model(rounded, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    layers = [node.get_rt_info() for node in compiled.get_runtime_model().get_ops()]
    used = [layer["runtimePrecision"].astype(str) for layer in layers if layer["layerType"] == "Convolution"]
    assert len(used) == 4 and set(used) <= {"u8", "i8"}


@pytest.mark.parametrize(("centre", "outputs"), [(0.5, 2), (0.25, 1)])
def test_only_a_head_that_decodes_as_ours_is_cut_off(centre, outputs):
    rng, image = np.random.default_rng(0), op.parameter([1, 3, 8, 8], np.float32)
    sides, scores = (op.reshape(convolved(image.output(0), n, rng), np.array([1, n, 64]), False) for n in (4, 2))
    mixing = np.float32([[-0.5, 0, 0.5, 0], [0, -0.5, 0, 0.5], [1, 0, 1, 0], [0, 1, 0, 1]])
    cells = np.vstack([np.indices((8, 8))[::-1].reshape(2, 64) + centre, np.zeros((2, 64))]).astype(np.float32)
    table = op.concat([op.add(op.matmul(mixing, sides, False, False), cells), op.sigmoid(scores)], 1)
    assert len(cut_at_maps(ov.Model([table], [image]), 2).outputs) == outputs


def test_converting_at_once_converts_once_and_a_damaged_copy_is_made_again(taught, monkeypatch):
    folder = conversion.converted(taught).parent
    graph, calls = conversion.read_converted(taught).clone(), []
    shutil.copytree(folder, folder.with_suffix(".part"))  # as a killed conversion leaves it
    weights = (folder / "model.bin").read_bytes()
    (folder / "model.bin").rename(folder.parent / "taken away")
    monkeypatch.setattr(conversion, "from_safetensors", lambda path: calls.append(path) or graph)
    with ThreadPoolExecutor(4) as pool:
        sizes = list(pool.map(lambda _: conversion.converted(taught).with_suffix(".bin").stat().st_size, range(4)))
    assert (sizes, calls) == ([len(weights)] * 4, [taught])
    assert not folder.with_suffix(".part").exists()


def test_weights_beside_an_onnx_are_part_of_the_model(tmp_path):
    import onnx

    def saved(value):
        weights = onnx.numpy_helper.from_array(np.full(9, value, np.float32), "weights")
        model = onnx.helper.make_model(onnx.helper.make_graph([], "graph", [], [], [weights]))
        (tmp_path / "weights").unlink(missing_ok=True)
        onnx.save(model, tmp_path / "a.onnx", save_as_external_data=True, location="weights", size_threshold=0)
        return (tmp_path / "a.onnx").read_bytes(), conversion.contents_of(tmp_path / "a.onnx")

    (file, contents), (same_file, other_contents) = saved(1), saved(2)
    assert file == same_file and contents != other_contents
    (tmp_path / "weights").unlink()
    with pytest.raises(InputError, match="not beside it"):
        open_detector(tmp_path / "a.onnx")


@pytest.mark.parametrize(
    ("scale", "preview_px", "grey"), [(0.25, 200, 200), (0.26, 200, 50), (0.2, 200, 200), (0.35, 600, 50)]
)
def test_a_preview_stands_in_only_where_it_shows_enough_and_saves_time(tmp_path, scale, preview_px, grey):
    Image.new("RGB", (800, 400), (50,) * 3).save(tmp_path / "frame.png")
    Image.new("RGB", (preview_px, preview_px // 2), (200,) * 3).save(tmp_path / "preview.png")
    picture = read_picture(tmp_path / "frame.png", scale, np.array([[0, 0, 800, 200]]), None, tmp_path / "preview.png")
    assert (picture.rgb.shape, picture.rgb.mean()) == ((400 * scale, 800 * scale, 3), grey)
    assert picture.regions_px[0] == pytest.approx(np.array([0, 0, 800, 200]) * scale)


def test_a_picture_too_large_to_open_is_bad_input(tmp_path, monkeypatch):
    Image.new("RGB", (64, 64)).save(tmp_path / "a.png")
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", 1000)
    with pytest.raises(InputError, match="not a readable image"):
        read_picture(tmp_path / "a.png", 1)


def test_boxes_from_a_preview_are_in_the_frames_pixels_and_f32_reads_the_frame(crops, tmp_path):
    Image.new("RGB", (1280, 1280)).save(tmp_path / "frame.png")
    Image.fromarray(crops[0]).save(tmp_path / "preview.png")
    look = partial(detect_frame, path=tmp_path / "frame.png", scale=0.25, preview=tmp_path / "preview.png")
    starter = open_detector(None, "cpu")
    assert look(starter).xyxy_px == pytest.approx(4 * detect(network_of(starter), crops[0]).xyxy_px)
    assert len(look(starter)) > 10 and not len(look(open_detector(None, "cpu", "f32")))
