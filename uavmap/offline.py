"""Keeps the libraries off the network, and their files in our own cache folder."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock

from platformdirs import user_cache_path

TELEMETRY_OFF = {
    "YOLO_OFFLINE": "true",
    "YOLO_AUTOINSTALL": "false",
    "ULTRALYTICS_SAFE_LOAD": "1",
    "OPENVINO_TELEMETRY_OPTOUT": "1",
    "ORT_DISABLE_TELEMETRY": "1",
}
GDAL_OFFLINE = {
    # curl rejects this proxy's address before it opens a socket, which stops every request.
    "GDAL_HTTP_PROXY": "offline://",
    "GDAL_HTTPS_PROXY": "offline://",
    "no_proxy": "nowhere.invalid",
    "CPL_VSIL_CURL_ALLOWED_FILENAME": "none",
    "GML_DOWNLOAD_SCHEMA": "NO",
    "GDAL_VRT_ENABLE_PYTHON": "NO",
}

_lock = Lock()
_before: list[dict[str, str | None]] = []
"""The environment as each open `gdal_offline` found it."""


def cache_folder() -> Path:
    return user_cache_path("uavmap", ensure_exists=True)


def forbid_telemetry() -> None:
    """Call in every process before ultralytics, OpenVINO or ONNX Runtime is imported. All report by default."""
    os.environ.update(TELEMETRY_OFF, YOLO_CONFIG_DIR=str(user_cache_path("uavmap")))


def confine_process() -> None:
    """For a command, whose process is ours alone. A notebook keeps its own settings for matplotlib and PROJ."""
    forbid_telemetry()
    cache = user_cache_path("uavmap")
    os.environ.update(
        MPLCONFIGDIR=str(cache / "matplotlib"), TORCHINDUCTOR_CACHE_DIR=str(cache / "torch"), PROJ_NETWORK="OFF"
    )
    # Where it can, numba keeps its compiled code beside Python's.
    if not os.access(Path(__file__).parent, os.W_OK):
        os.environ.setdefault("NUMBA_CACHE_DIR", str(cache / "numba"))


@contextmanager
def gdal_offline() -> Iterator[None]:
    """A raster, a vector file or a file beside one can name a server, which GDAL would then ask.

    The environment reaches all threads, and both rasterio's GDAL and pyogrio's. Uses may nest and overlap.
    """
    with _lock:
        _before.append({name: os.environ.get(name) for name in GDAL_OFFLINE})
        if len(_before) == 1:
            os.environ.update(GDAL_OFFLINE)
    try:
        yield
    finally:
        with _lock:
            before = _before.pop()
            if not _before:
                _restore(before)


def _restore(variables: dict[str, str | None]) -> None:
    for name, value in variables.items():
        if value is None:
            os.environ.pop(name, None)
        else:
            os.environ[name] = value
