"""One function for each format. Each writes into an empty folder, under the names that users get."""

import subprocess
from collections.abc import Callable
from importlib import import_module
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import torch

from uavmap.detection.conversion import MAP_PREFIX
from uavmap.detection.export.graph import Job, Table
from uavmap.detection.openvino_library import ov
from uavmap.errors import InputError

OPSET = 17
"""The latest that the TensorRT 8.5 of JetPack 5 reads."""

Run = Callable[[np.ndarray], np.ndarray]
"""The written model, from images to its table."""


def need(package: str, remedy: str) -> Any:
    try:
        return import_module(package)
    except ImportError as error:
        raise InputError(f"This format needs the package {package}. {remedy}") from error


def write_onnx(job: Job, path: Path) -> Run:
    path.write_bytes(_onnx(job, job.half))
    return _openvino_run(path)


def write_openvino(job: Job, folder: Path) -> Run:
    ov.save_model(ov.Core().read_model(_onnx(job, half=False)), folder / "model.xml", compress_to_fp16=job.half)
    return _openvino_run(folder / "model.xml")


def write_ncnn(job: Job, folder: Path) -> Run:
    pnnx, ncnn = (need(package, "Install it with: pip install ncnn pnnx") for package in ("pnnx", "ncnn"))
    table, example = Table(job.decoded()), job.example()
    param, weights = folder / "model.ncnn.param", folder / "model.ncnn.bin"
    table(example)  # the head builds its anchors on the first pass
    # pnnx leaves many other files in its working folder.
    with TemporaryDirectory(dir=folder) as scratch:
        torch.jit.trace(table, example, check_trace=False).save(Path(scratch, "model.pt"))
        shape = ",".join(map(str, example.shape))
        command = [pnnx.EXEC_PATH, "model.pt", f"inputshape=[{shape}]", f"fp16={job.half:d}"]
        done = subprocess.run(command, cwd=scratch, capture_output=True, encoding="utf-8", errors="replace")
        if done.returncode:
            raise InputError(f"pnnx could not convert {job.card.design}. Export it as ONNX.\n{done.stderr[-500:]}")
        for path in param, weights:
            Path(scratch, path.name).replace(path)

    def run(images: np.ndarray) -> np.ndarray:
        with ncnn.Net() as net:
            # The check is of the conversion, not of this processor's rounding.
            net.opt.use_fp16_packed = net.opt.use_fp16_storage = net.opt.use_bf16_storage = False
            if net.load_param(str(param)) or net.load_model(str(weights)):
                raise InputError(f"NCNN lacks a layer of {job.card.design}. Export it as ONNX.")
            with net.create_extractor() as extractor:
                extractor.input("in0", ncnn.Mat(images[0]).clone())
                return np.array(extractor.extract("out0")[1])[None]

    return run


def write_tensorrt(job: Job, path: Path) -> None:
    """For the card in this machine. The ONNX graph is itself FP16, as TensorRT 11 has no switch for precision."""
    trt = need("tensorrt", "Install it, or export ONNX with --half and --size and give that to trtexec on the device.")
    if not torch.cuda.is_available():
        raise InputError(
            "A TensorRT engine is built on the card that is to run it, and this machine has none. "
            "Export ONNX with --half and --size, and give that to trtexec on the device."
        )
    logger = trt.Logger(trt.Logger.WARNING)
    builder, major = trt.Builder(logger), int(trt.__version__.partition(".")[0])
    network = builder.create_network(0 if major >= 10 else 1 << int(trt.NetworkDefinitionCreationFlag.EXPLICIT_BATCH))
    parser = trt.OnnxParser(network, logger)
    if not parser.parse(_onnx(job, half=True)):
        raise InputError(f"TensorRT {trt.__version__} cannot read {job.card.design}: {parser.get_error(0)}")
    config = builder.create_builder_config()
    if major < 11:
        config.set_flag(trt.BuilderFlag.FP16)
    if (engine := builder.build_serialized_network(network, config)) is None:
        raise InputError(f"TensorRT {trt.__version__} could not build {job.card.design}. Its log above says why.")
    path.write_bytes(bytes(engine))


def _onnx(job: Job, half: bool) -> bytes:
    onnx = need("onnx", "Install it with: pip install onnx")
    decoded, example, file = job.decoded(half), job.example(), BytesIO()
    maps = [f"{MAP_PREFIX}{index}" for index in range(len(decoded(example)) - 1)]
    free = {"images": {0: "batch", 2: "height", 3: "width"}, "output0": {0: "batch", 2: "anchors"}}
    torch.onnx.export(
        decoded,
        (example,),
        file,  # type: ignore[arg-type]
        input_names=["images"],
        output_names=["output0", *maps],
        dynamic_axes=None if job.card.tile_px else free,
        opset_version=OPSET,
        dynamo=False,
    )
    model = onnx.load_from_string(file.getvalue())
    # Other programs expect one output. The maps keep their names, by which uavmap finds them.
    del model.graph.output[1:]
    onnx.helper.set_model_props(model, {key: str(value) for key, value in job.metadata().items()})
    return model.SerializeToString()


def _openvino_run(path: Path) -> Run:
    return lambda images: ov.Core().compile_model(path, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})(images)[0]
