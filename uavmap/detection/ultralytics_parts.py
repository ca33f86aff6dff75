"""Everything that is used of ultralytics, imported without its telemetry and without its changes to other libraries."""

import os

import cv2
import numpy as np
from PIL import Image

from uavmap.offline import forbid_telemetry

forbid_telemetry()
os.environ.setdefault("YOLO_VERBOSE", "false")
_open_image, _threads = Image.open, cv2.getNumThreads()

with np.printoptions():
    from ultralytics.nn.modules import SPPF, C2f, Conv, Detect, RTDETRDecoder
    from ultralytics.nn.tasks import guess_model_task, torch_safe_load
    from ultralytics.utils.loss import DFLoss, v8DetectionLoss
    from ultralytics.utils.tal import bbox2dist

# Its Image.open answers a damaged file by trying to install a HEIF decoder.
Image.open = _open_image
cv2.setNumThreads(_threads)

__all__ = [
    "SPPF",
    "C2f",
    "Conv",
    "DFLoss",
    "Detect",
    "RTDETRDecoder",
    "bbox2dist",
    "guess_model_task",
    "torch_safe_load",
    "v8DetectionLoss",
]
