"""Files from a stranger. Each tries to create a marker in the test's folder, or to call the test's own server."""

import json
import pickle
import shutil
from contextlib import suppress
from fractions import Fraction
from io import BytesIO
from pathlib import Path

import numpy as np
import onnx
import pytest
import rasterio
import safetensors.numpy
import torch
from onnx import TensorProto, helper, numpy_helper

import uavmap
from tests.trust.sandbox import contents, draw_squares
from uavmap.cli import main
from uavmap.detection.card import read_card
from uavmap.detection.checkpoint import load_checkpoint
from uavmap.detection.ultralytics_parts import DetectionModel
from uavmap.pipeline.folder import renewing, reopen
from uavmap.recipes.recipe import bundled_recipes
from uavmap.surface.geotiff import open_raster
from uavmap.training.resuming import Checkpoints

STORED_RUN = Path(__file__).parents[1] / "pipeline" / "format_2"
LAYOUT = {"nc": 1, "backbone": [[-1, 1, "Conv", [16, 3, 2]]] * 3, "head": [[[2], 1, "Detect", ["nc"]]]}


class Call:
    """Unpickling it makes the call."""

    def __init__(self, function, *arguments):
        self.call = function, arguments

    def __reduce__(self):
        return self.call


@pytest.fixture(autouse=True)
def code(tmp_path, monkeypatch):
    """A Python expression. The test fails if anything has run it."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    yield "open('ran', 'w').close()"
    assert not (tmp_path / "ran").exists()


def detector(**attributes):
    model = DetectionModel(dict(LAYOUT), verbose=False)
    vars(model).update(attributes)
    return model


def test_the_payload_works_on_a_plain_unpickler(code):
    pickle.loads(pickle.dumps(Call(exec, code)))
    Path("ran").unlink()


@pytest.mark.parametrize("zipped", [True, False])
def test_a_pt_calls_no_function(code, zipped):
    torch.save({"model": Call(exec, code)}, "best.pt", _use_new_zipfile_serialization=zipped)
    with pytest.raises(uavmap.InputError, match="cannot be loaded safely"):
        uavmap.open_detector(Path("best.pt"), "cpu")
    with pytest.raises(uavmap.InputError, match=r"best\.pt"):
        uavmap.export_model(Path("best.pt"), "onnx")


def test_a_pt_calls_no_constructor(server):
    """ultralytics' own safe loading allows them, and this one fetches its argument."""
    from ultralytics.nn.distill_model import DistillationModel

    torch.save({"model": Call(DistillationModel, f"{server.url}/teacher.pt", detector())}, "best.pt")
    with torch.serialization.safe_globals([DistillationModel]):
        with pytest.raises(uavmap.InputError, match="cannot be loaded safely"):
            uavmap.open_detector(Path("best.pt"), "cpu")
        assert DistillationModel in torch.serialization.get_safe_globals()
    assert not server.was_called()


def test_a_pt_with_a_layer_that_is_not_ultralytics_is_refused():
    model = detector()
    model.model[0]._modules["act"] = Fraction(1, 2)
    torch.save({"model": model}, "best.pt")
    with pytest.raises(uavmap.InputError, match="cannot be loaded safely"):
        load_checkpoint(Path("best.pt"))


@pytest.mark.parametrize("fused", [False, True])
def test_a_pt_opens_whatever_it_is_called_and_whatever_lies_beside_its_model(code, fused):
    """ultralytics drops apostrophes from a path and renames yolov5s.pt, and then looks for that file on GitHub."""
    model = detector(criterion=Call(exec, code)).eval()
    (path := Path("O'Brien", "yolov5s.pt")).parent.mkdir()
    torch.save({"model": model.fuse(verbose=False) if fused else model, "logger": Call(eval, code)}, path)
    image = torch.rand(1, 3, 64, 64)
    assert torch.allclose(load_checkpoint(path)(image)[0], model(image)[0], atol=1e-4)


def save_onnx(path, facts, weights_at=None):
    weights = numpy_helper.from_array(np.ones((5, 3, 8, 8), np.float32), "weights")
    if weights_at:
        onnx.external_data_helper.set_external_data(weights, weights_at, 0, 5 * 3 * 64 * 4)
        weights.ClearField("raw_data")
    nodes = [
        helper.make_node("Conv", ["images", "weights"], ["map"], strides=[8, 8]),
        helper.make_node("Reshape", ["map", "shape"], ["output0"]),
    ]
    ends = [("images", [1, 3, 64, 64]), ("output0", [1, 5, 64])]
    inputs, outputs = ([helper.make_tensor_value_info(name, TensorProto.FLOAT, shape)] for name, shape in ends)
    constants = [weights, numpy_helper.from_array(np.array([1, 5, 64]), "shape")]
    graph = helper.make_graph(nodes, "detector", inputs, outputs, constants)
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)])
    helper.set_model_props(model, {"names": "{0: 'bud'}", "imgsz": "[64, 64]", "task": "detect"} | facts)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(model.SerializeToString())
    return path


def test_an_onnx_runs_no_metadata_and_reads_nothing_outside_its_folder(code, tmp_path):
    assert uavmap.open_detector(save_onnx(Path("honest/model.onnx"), {})).class_names == ("bud",)
    Path("private.bin").write_bytes(bytes(4096))
    faults = [({"names": code}, None), ({"imgsz": code}, None), ({}, "../private.bin"), ({}, f"{tmp_path}/private.bin")]
    for facts, weights_at in faults:
        with pytest.raises(uavmap.InputError, match=r"model\.onnx"):
            uavmap.open_detector(save_onnx(Path("sent/model.onnx"), facts, weights_at))


@pytest.mark.parametrize("field", ["architecture", "options"])
def test_a_card_chooses_only_among_our_networks(code, field):
    Path("planted.py").write_text(code)
    Path("planted.yaml").write_text(json.dumps(LAYOUT | {"activation": code}))
    for text in code, "planted.Network", "planted.yaml", str(Path("planted").absolute()):
        hostile = {"architecture": "mango-p"} | {field: text if field == "architecture" else {"attention": text}}
        card = json.dumps(read_card(uavmap.BUNDLED).model_dump() | hostile)
        safetensors.numpy.save_file({"weight": np.ones(1)}, "model.safetensors", {"uavmap": card})
        with pytest.raises(uavmap.InputError, match=r"model\.safetensors"):
            uavmap.open_detector(Path("model.safetensors"), "cpu")


@pytest.mark.parametrize("name", ["model.safetensors", "model.onnx"])
def test_a_pickle_under_another_name_is_not_unpickled(code, name):
    torch.save(Call(exec, code), name)
    with pytest.raises(uavmap.InputError, match=name):
        uavmap.open_detector(Path(name), "cpu")


def test_a_training_checkpoint_is_not_unpickled(code):
    torch.save(Call(exec, code), "model.checkpoint")
    with pytest.raises(uavmap.InputError, match=r"model\.checkpoint is damaged"):
        Checkpoints(Path("model.safetensors"), uavmap.TrainingSettings(resume=True), "")


def test_labels_in_xml_fetch_no_entity(server, samples, capsys):
    Path("set").mkdir()
    shutil.copy(samples / "flight_2024/DJI_0001.JPG", "set/a.jpg")
    entity = f'<!DOCTYPE annotation [<!ENTITY name SYSTEM "{server.url}/name">]>'
    Path("set/a.xml").write_text(f"{entity}<annotation><object><name>&name;</name></object></annotation>")
    assert main(["evaluate", "set"]) == 2
    assert "a.xml" in capsys.readouterr().err
    assert not server.was_called()


def test_a_video_that_is_a_playlist_is_not_followed(server):
    playlist = f"#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n{server.url}/a.ts\n#EXT-X-ENDLIST\n"
    for text in playlist, f"ffconcat version 1.0\nfile {server.url}/a.ts\n":
        Path("walk.mp4").write_text(text)
        assert main(["detect", "walk.mp4", "-o", "boxes"]) == 2
    assert not server.was_called()


def test_a_recipes_words_stay_words(code, samples, sample_out):
    """They pass through `str.format` and two kinds of template."""
    words = "{{ lipsum.__globals__.__builtins__.open('ran', 'w') }} {0.__class__}"
    recipe = bundled_recipes()["mango"].read_text(encoding="utf-8").replace('"panicles"', f'"{words}"')
    Path("recipe.toml").write_text(recipe, encoding="utf-8")
    settings = uavmap.Settings(pipeline="recipe.toml", detections=samples / "detections")
    uavmap.run(samples / "flight_2024", shutil.copytree(sample_out, "out"), settings)
    assert "lipsum.__globals__" in Path("out/prescription/spray_sheet.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("member", ["pickled", "named"])
def test_a_run_folder_holds_no_objects_but_ours(code, member):
    out, file = Path(shutil.copytree(STORED_RUN, "out")), BytesIO()
    node = (
        {"kind": "array", "value": "array0"} if member == "pickled" else {"kind": "exec", "value": [["source", code]]}
    )
    np.savez(file, outline=np.frombuffer(json.dumps(node).encode(), np.uint8), array0=np.array([Call(exec, code)]))
    (out / "run.npz").write_bytes(file.getvalue())
    with pytest.raises(uavmap.InputError, match=r"run\.npz is damaged"):
        uavmap.prescribe_again(out)


@pytest.mark.parametrize("trick", ["journal's new", "journal's stale", "linked folder", "linked note", "linked part"])
def test_a_run_folder_changes_nothing_outside_itself(trick, tmp_path):
    """A file put among the user's own could be one that their shell or Python runs."""
    out, theirs = Path(shutil.copytree(STORED_RUN, "out")), tmp_path / "theirs"
    for folder in theirs, out / "theirs", out / ".finished/photos":
        folder.mkdir(parents=True)
        (folder / "profile").write_text(str(folder))
    journal = {
        "journal's new": {"new": {"../theirs/profile": [1, None]}},
        "journal's stale": {"stale": [str(theirs / "profile")]},
        "linked folder": {"new": {"photos/profile": [1, None]}},
    }.get(trick, {})
    (out / ".finished/.journal").write_text(json.dumps({"new": {}, "stale": []} | journal))
    links = {"linked folder": "photos", "linked note": "UNFINISHED.txt", "linked part": ".part.uavmap.json"}
    if trick in links:
        (out / links[trick]).symlink_to(theirs if trick == "linked folder" else theirs / "profile")
    if trick == "linked note":
        shutil.rmtree(out / ".finished")
        shutil.copy(out / "run.npz", out / ".request.npz")
    with suppress(uavmap.InputError), reopen(out), renewing(out):
        pass
    assert contents(theirs) == {"profile": str(theirs).encode()}


def remote_raster(source, width=64, height=64):
    band = f"<SimpleSource><SourceFilename>{source}</SourceFilename><SourceBand>1</SourceBand></SimpleSource>"
    return (
        f'<VRTDataset rasterXSize="{width}" rasterYSize="{height}">'
        f'<VRTRasterBand dataType="Byte" band="1">{band}</VRTRasterBand></VRTDataset>'
    )


@pytest.mark.filterwarnings("ignore::rasterio.errors.NotGeoreferencedWarning")
@pytest.mark.parametrize("name", ["orthomosaic.tif", "orchard.gpkg"])
def test_a_run_folders_files_do_not_reach_the_server_that_they_name(server, name):
    out, source = Path(shutil.copytree(STORED_RUN, "out")), f"/vsicurl/{server.url}/{name}"
    layer = f"<OGRVRTLayer name='inflorescences'><SrcDataSource>{source}</SrcDataSource></OGRVRTLayer>"
    text = remote_raster(source) if name.endswith(".tif") else f"<OGRVRTDataSource>{layer}</OGRVRTDataSource>"
    (out / name).write_text(text)
    with suppress(uavmap.InputError, OSError):
        uavmap.prescribe_again(out)
    assert not server.was_called()


@pytest.mark.filterwarnings("ignore::rasterio.errors.NotGeoreferencedWarning")
def test_a_rasters_overviews_do_not_reach_the_server_that_they_name(server):
    with rasterio.open("mosaic.tif", "w", "GTiff", 256, 256, 1, dtype="uint8") as file:
        file.write(np.ones((1, 256, 256), np.uint8))
    Path("mosaic.tif.ovr").write_text(remote_raster(f"/vsicurl/{server.url}/overview.tif"))
    with suppress(uavmap.InputError), open_raster(Path("mosaic.tif")) as file:
        file.read(out_shape=(1, 64, 64))
    assert not server.was_called()


NOTEBOOK = """
import socket, sys
from pathlib import Path
from unittest.mock import patch

# Its own look-up is answered here, so that it believes itself online.
with patch.object(socket, "getaddrinfo"):
    import ultralytics.utils
assert ultralytics.utils.ONLINE and ultralytics.settings["sync"] and not ultralytics.utils.TESTS_RUNNING
settings = ultralytics.utils.SETTINGS_FILE.read_bytes()

import uavmap
assert uavmap.open_detector(Path("honest.pt"), "cpu").class_names == ("0",)
uavmap.train(Path("set"), Path("new.safetensors"), uavmap.TrainingSettings(epochs=1, batch=2, crop_px=96))
try:
    uavmap.open_detector(Path("hostile.pt"), "cpu")
except uavmap.InputError:
    print("Refused")
assert ultralytics.utils.SETTINGS_FILE.read_bytes() == settings
"""


def test_it_holds_where_the_user_imported_ultralytics_first(code, sandbox):
    torch.save({"model": detector(), "train_args": {"imgsz": 64}}, sandbox.work / "honest.pt")
    torch.save({"model": Call(DetectionModel, LAYOUT | {"activation": code})}, sandbox.work / "hostile.pt")
    draw_squares(sandbox.work / "set")
    before = set(contents(sandbox.work))
    assert "Refused" in sandbox.python("-c", NOTEBOOK)
    assert set(contents(sandbox.work)) - before == {"new.safetensors"}
    assert sandbox.logged("network") == set()
