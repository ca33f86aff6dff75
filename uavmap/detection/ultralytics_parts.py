"""Everything that is used of ultralytics, imported without its telemetry and without its changes to other libraries."""

import os

import cv2
import numpy as np
import torch  # noqa: F401  before ultralytics, which would leave it one thread
from PIL import Image

from uavmap.offline import forbid_telemetry

forbid_telemetry()
os.environ.setdefault("YOLO_VERBOSE", "false")
_open_image, _threads, _omp_threads = Image.open, cv2.getNumThreads(), os.environ.get("OMP_NUM_THREADS")

with np.printoptions():
    from ultralytics.models.utils.loss import RTDETRDetectionLoss
    from ultralytics.nn.modules import SPPF, C2f, Conv, Detect, RTDETRDecoder
    from ultralytics.nn.tasks import BaseModel, DetectionModel, guess_model_task
    from ultralytics.utils.loss import BboxLoss, v8DetectionLoss
    from ultralytics.utils.metrics import bbox_iou
    from ultralytics.utils.ops import xywh2xyxy
    from ultralytics.utils.torch_utils import initialize_weights

# Its Image.open answers a damaged file by trying to install a HEIF decoder.
Image.open = _open_image
cv2.setNumThreads(_threads)
if not _omp_threads:
    os.environ.pop("OMP_NUM_THREADS", None)

__all__ = [
    "SPPF",
    "BaseModel",
    "BboxLoss",
    "C2f",
    "Conv",
    "Detect",
    "DetectionModel",
    "RTDETRDecoder",
    "RTDETRDetectionLoss",
    "bbox_iou",
    "guess_model_task",
    "initialize_weights",
    "v8DetectionLoss",
    "xywh2xyxy",
]
