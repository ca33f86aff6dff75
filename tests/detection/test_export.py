import ast
import sys
from types import SimpleNamespace
from unittest.mock import MagicMock

import numpy as np
import onnx
import pytest
import torch
import yaml
from PIL import Image

from uavmap.cli import main
from uavmap.detection.card import BUNDLED, read_card
from uavmap.detection.decoding import decode_own
from uavmap.detection.detector import detect_frame, open_detector
from uavmap.detection.export import exporting
from uavmap.detection.export.exporting import export_model
from uavmap.detection.network import load_network
from uavmap.detection.openvino_library import ov
from uavmap.errors import InputError


@pytest.fixture(autouse=True)
def cache(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("cache")
    monkeypatch.setattr("uavmap.detection.conversion.cache_folder", lambda: folder)


def blotches(width, height):
    return Image.fromarray(
        np.random.default_rng(1).integers(256, size=(height // 8, width // 8, 3), dtype="u1")
    ).resize((width, height), Image.BILINEAR)


IMAGES = np.asarray(blotches(128, 128), np.float32).transpose(2, 0, 1)[None].copy() / 255


def run_onnx(model):
    onnxruntime = pytest.importorskip("onnxruntime")
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(model, options)
    (table,) = session.run(None, {"images": IMAGES})
    return table[0], ast.literal_eval(session.get_modelmeta().custom_metadata_map["names"])


def names_in(folder):
    return yaml.safe_load((folder / "metadata.yaml").read_text(encoding="utf-8"))["names"]


def run_openvino(folder):
    settings = {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": 1}
    return ov.Core().compile_model(folder / "model.xml", "CPU", settings)(IMAGES)[0][0], names_in(folder)


def run_ncnn(folder):
    import ncnn

    with ncnn.Net() as net:
        net.opt.use_fp16_storage = net.opt.use_fp16_packed = False
        net.load_param(str(folder / "model.ncnn.param"))
        net.load_model(str(folder / "model.ncnn.bin"))
        with net.create_extractor() as extractor:
            extractor.input("in0", ncnn.Mat(IMAGES[0]).clone())
            return np.array(extractor.extract("out0")[1]), names_in(folder)


def assert_as_torch(table, model, tolerance):
    """Against the network as it was trained, unfolded, and with the decoding of `uavmap detect`."""
    with torch.no_grad():
        maps = [level[0].numpy() for level in load_network(model)(torch.from_numpy(IMAGES))]
    expected = decode_own(maps, (128, 128), 2, 1e-30)
    sizes_px = expected.xyxy_px[:, 2:] - expected.xyxy_px[:, :2]
    assert expected.score.std() > 0.05 and sizes_px[:256].std() > 0.3
    assert table[4:].max(0) == pytest.approx(expected.score, abs=tolerance)
    assert pytest.approx(np.hstack([expected.centre_px, sizes_px]), abs=50 * tolerance) == table[:4].T


@pytest.mark.parametrize("name", ["mango-n", "cfadet", "cbd", "centres"])
@pytest.mark.parametrize(("form", "run"), [("onnx", run_onnx), ("openvino", run_openvino), ("ncnn", run_ncnn)])
def test_exports_give_what_torch_gives(lively_model, name, form, run):
    if form == "ncnn":
        pytest.importorskip("pnnx")
    model = lively_model(name)
    table, names = run(export_model(model, form, side_px=128 if form == "ncnn" else None).path)
    assert_as_torch(table, model, 2e-4)
    assert tuple(names.values()) == read_card(model).class_names


@pytest.mark.parametrize(("name", "side_px"), [("mango-n", 200), ("cfadet", 152), ("yolov8n-rtdetr", 48)])
def test_an_exported_onnx_finds_what_its_model_finds(lively_model, tmp_path, name, side_px):
    model = lively_model(name)
    blotches(side_px, side_px - 8).save(tmp_path / "image.png")
    own, exported = (open_detector(path, "cpu") for path in (model, export_model(model, "onnx").path))
    for fact in ("class_names", "threshold", "object_px", "image_scale"):
        assert getattr(own, fact) == getattr(exported, fact)
    expected, found = (detect_frame(detector, tmp_path / "image.png") for detector in (own, exported))
    assert len(expected) > 3
    assert len(found) == pytest.approx(len(expected), rel=0.05)
    assert np.median(np.abs(expected.xyxy_px[:, None] - found.xyxy_px).max(2).min(1)) < 0.2


def test_tensorrt_is_given_a_16_bit_graph_that_holds(lively_model, tmp_path, monkeypatch):
    """With a stand-in for TensorRT: this shows what it is handed, and not that it builds."""
    trt, model, engine = MagicMock(__version__="10.3.0"), lively_model("cfadet"), tmp_path / "model.engine"
    trt.Builder().build_serialized_network.return_value = b"engine"
    monkeypatch.setitem(sys.modules, "tensorrt", trt)
    cuda = SimpleNamespace(is_available=lambda: True)
    monkeypatch.setattr("uavmap.detection.export.writers.torch", SimpleNamespace(onnx=torch.onnx, cuda=cuda))
    assert export_model(model, "tensorrt", engine).error is None
    trt.Builder().create_builder_config().set_flag.assert_called_once_with(trt.BuilderFlag.FP16)
    assert engine.read_bytes() == b"engine"
    assert yaml.safe_load((tmp_path / "model.engine.yaml").read_text(encoding="utf-8"))["imgsz"] == [128, 128]
    (graph,) = trt.OnnxParser().parse.call_args.args
    weights = [weight for weight in onnx.load_from_string(graph).graph.initializer if np.prod(weight.dims) > 1000]
    assert {weight.data_type for weight in weights} == {onnx.TensorProto.FLOAT16}
    assert_as_torch(run_onnx(graph)[0], model, 0.02)


def test_an_export_that_differs_from_its_model_is_not_written(lively_model, tmp_path, monkeypatch):
    def write(job, path):
        path.write_bytes(b"")
        return lambda images: job.decoded()(torch.from_numpy(images).flip(3))[0].numpy()

    monkeypatch.setitem(exporting.FORMATS, "onnx", exporting.Format(write, ".onnx", any_size=True))
    with pytest.raises(InputError, match="differs from the model"):
        export_model(lively_model("mango-n"), "onnx", tmp_path / "model.onnx")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ("model.pt", "yolo export"),
        ("gone.safetensors", "gone.safetensors"),
        ("bundled -o model.bin", ".onnx"),
        ("bundled -o theirs.onnx", "not an export"),
        ("bundled --format openvino -o .", "not an export"),
        ("bundled --size 100", "--size"),
        ("bundled --format ncnn", "pip install ncnn pnnx"),
        ("bundled --format tensorrt", "trtexec"),
        ("CFADET --size 256", "--crop 256"),
    ],
)
def test_what_cannot_be_exported_is_refused_and_nothing_is_lost(
    lively_model, tmp_path, monkeypatch, capsys, options, named
):
    monkeypatch.chdir(tmp_path)
    for package in ("pnnx", "tensorrt"):
        monkeypatch.setitem(sys.modules, package, None)
    (tmp_path / "theirs.onnx").write_bytes(b"another model")
    assert (
        main(["export", *(str(lively_model("cfadet")) if word == "CFADET" else word for word in options.split())]) == 2
    )
    assert named in capsys.readouterr().err
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"another model"]


def test_the_starter_is_exported_to_the_working_folder(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["export", "bundled"]) == 0
    assert [path.name for path in tmp_path.iterdir()] == [f"{BUNDLED.stem}.onnx"]
    assert f"score {read_card(BUNDLED).threshold:.2f}" in capsys.readouterr().out
