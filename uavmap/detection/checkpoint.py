"""Loads an ultralytics .pt, which is a pickle, without running code from it."""

from pathlib import Path
from typing import Any

import numpy as np
from torch import Tensor, nn

from uavmap.detection.ultralytics_parts import BaseModel, Detect, RTDETRDecoder, guess_model_task
from uavmap.detection.unpickling import read_pickle
from uavmap.errors import InputError

USUAL_SIZE_PX = 640


class Checkpoint(nn.Module):
    """Gives what the model's export would."""

    def __init__(self, model: Any, trained_px: int) -> None:
        super().__init__()
        self.model = model.float().eval().requires_grad_(False).fuse(verbose=False)
        self.class_names = tuple(str(model.names[index]) for index in range(len(model.names)))
        stride = max(32, int(model.stride.max()))
        self.size_px = (-(-trained_px // stride) * stride,) * 2
        for module in model.modules():
            if isinstance(module, Detect | RTDETRDecoder):
                vars(module).update(export=True, format="openvino", dynamic=False, shape=None)

    def forward(self, images: Tensor) -> tuple[Tensor]:
        return (self.model(images),)


def load_checkpoint(path: Path) -> Checkpoint:
    return Checkpoint(*read_ultralytics(path))


def read_ultralytics(path: Path) -> tuple[Any, int]:
    """The model as it was saved, and the side of the images that it was trained on."""
    try:
        stored = read_pickle(path)
        model = stored.get("ema") or stored["model"]
        if not issubclass(type(model), BaseModel):
            raise TypeError("not an ultralytics model")
        if not isinstance(model.model[-1], RTDETRDecoder) and (task := guess_model_task(model)) != "detect":
            raise InputError(f"{path} is a model for the task `{task}`. Give a detector.")
        if model.yaml.get("channels", 3) != 3:
            raise InputError(f"{path} is not a model for RGB images. Give one that is.")
        return model, int(np.max((stored.get("train_args") or {}).get("imgsz", USUAL_SIZE_PX)))
    except InputError:
        raise
    except Exception as error:  # a foreign pickle can fail in any way
        raise InputError(
            f"{path} is damaged, or holds more than ultralytics' own layers and cannot be loaded safely. "
            "Export it with `yolo export format=onnx` where it was trained, and give the .onnx."
        ) from error
