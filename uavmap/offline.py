"""ultralytics, OpenVINO, NNCF and ONNX Runtime all send telemetry unless told not to before they are imported."""

import os
from pathlib import Path

from platformdirs import user_cache_path

SWITCHES = {
    "YOLO_OFFLINE": "true",
    "YOLO_AUTOINSTALL": "false",
    "ULTRALYTICS_SAFE_LOAD": "1",
    "OPENVINO_TELEMETRY_OPTOUT": "1",
    "NNCF_CI": "1",
    "ORT_DISABLE_TELEMETRY": "1",
}


def cache_folder() -> Path:
    return user_cache_path("uavmap", ensure_exists=True)


def forbid_telemetry() -> None:
    """Call in every process, before those libraries are imported."""
    os.environ.update(SWITCHES, YOLO_CONFIG_DIR=str(cache_folder()))
