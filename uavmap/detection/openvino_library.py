"""OpenVINO, imported without its telemetry."""

from uavmap.offline import forbid_telemetry

forbid_telemetry()

import openvino as ov  # noqa: E402
import openvino.opset13 as op  # noqa: E402

__all__ = ["op", "ov"]
