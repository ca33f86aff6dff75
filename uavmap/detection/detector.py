"""A model, opened once and described; and its detections in one frame."""

from dataclasses import dataclass, replace
from functools import lru_cache, partial
from importlib.metadata import version
from pathlib import Path

import numpy as np

from uavmap.detection.architectures import RT_DETR
from uavmap.detection.boxes import Boxes
from uavmap.detection.card import BUNDLED, LARGEST_ZOOM
from uavmap.detection.conversion import card_of, content_hash, converted, read_layout
from uavmap.detection.decoding import QUERIES, decode_own, decode_ultralytics
from uavmap.detection.devices import choose_device
from uavmap.detection.openvino_runtime import OpenVinoRunner
from uavmap.detection.tiling import Look, Network, detect, own_network
from uavmap.errors import InputError
from uavmap.frames.pixels import image_size_px, read_rgb

BUNDLED_INT8 = BUNDLED.with_suffix(".xml")
MOST_ENLARGEMENT = 2
ULTRALYTICS_THRESHOLD = 0.25
ULTRALYTICS_MARGIN = 0.1
"""Of the tile, as such a model does not say how large its objects are."""


@dataclass(frozen=True)
class Detector:
    """Holds no weights, so it is cheap to send to a worker."""

    path: Path | None
    """None for the bundled model, which each worker finds in its own installation."""
    device: str
    class_names: tuple[str, ...]
    threshold: float
    object_px: float | None
    """The size, as the root of a box's area, that objects should be resampled to. Only our own models know it."""
    image_scale: float
    """What images like those that it was trained on are to be resized by."""
    fingerprint: str
    object_m: float | None = None
    """The real size of its median object, where it knows that."""

    @property
    def bundled(self) -> bool:
        return self.path is None

    @property
    def name(self) -> str:
        return self.path.name if self.path else BUNDLED.stem

    def scale_for(self, target_m: float, m_per_px: float) -> float:
        """What to resize an image by. `target_m` is the objects' usual size, for a model that does not know it."""
        if not self.object_px:
            return 1.0
        # A taught model may have learnt from images that were enlarged further.
        most = LARGEST_ZOOM if self.object_m else MOST_ENLARGEMENT
        return min(self.object_px * m_per_px / (self.object_m or target_m), most)


def open_detector(model: Path | None, device: str = "auto") -> Detector:
    """Any fault in the model shows here, and not later in a worker."""
    path = model or BUNDLED
    kind = path.suffix.lower()
    if not path.is_file():
        raise InputError(f"The model {path} is not a file. Check the path; uavmap downloads no models.")
    if kind not in (".safetensors", ".pt", ".onnx"):
        raise InputError(f"{path} is not a model. Give a uavmap .safetensors or .onnx, or an ultralytics .pt or .onnx.")
    if kind == ".onnx" and device == "cuda":
        raise InputError(f"{path} is an ONNX model, which runs on the CPU only. Give the .pt, or --device cpu.")
    # A copy of the starter is still the starter, and is no more to be trusted.
    if model and path.stat().st_size == BUNDLED.stat().st_size and path.read_bytes() == BUNDLED.read_bytes():
        model = None
    device = choose_device("cpu" if kind == ".onnx" and device == "auto" else device)
    stored = model.absolute() if model else None
    fingerprint = _fingerprint(stored, device)
    if not (card := card_of(path)):
        names = read_layout(converted(path)).class_names
        return Detector(stored, device, names, ULTRALYTICS_THRESHOLD, None, 1.0, fingerprint)
    if model:
        converted(path)
    return Detector(
        stored, device, card.class_names, card.threshold, card.object_px, card.image_scale, fingerprint, card.object_m
    )


def detect_frame(detector: Detector, path: Path, scale: float = 1.0, regions_px: np.ndarray | None = None) -> Boxes:
    """The objects whose centres lie in the (k, 4) xyxy regions, or anywhere, when the frame is resized by `scale`.

    Regions and boxes are in the stored frame's pixels.
    """
    rgb = read_rgb(path, scale)
    # Rounding makes each axis's scale a little different.
    factor = np.tile(np.divide(rgb.shape[1::-1], image_size_px(path)), 2)
    wanted_px = None if regions_px is None else np.reshape(regions_px, (-1, 4)) * factor
    boxes = detect(network_of(detector), rgb, wanted_px)
    return replace(boxes, xyxy_px=boxes.xyxy_px / factor)


def _fingerprint(path: Path | None, device: str) -> str:
    files = [path] if path else [BUNDLED, BUNDLED_INT8, BUNDLED_INT8.with_suffix(".bin")]
    return f"{content_hash(*files)}-{'cpu' if device == 'cpu' else 'torch' + version('torch')}"


@lru_cache(maxsize=2)
def network_of(detector: Detector) -> Network:
    if _fingerprint(detector.path, detector.device) != detector.fingerprint:
        raise InputError(
            f"The model {detector.name} changed during the run, or a worker has other versions of uavmap or its "
            "libraries. Run again, with the same installation on every machine."
        )
    path = detector.path or BUNDLED
    if not (card := card_of(path)):
        return _ultralytics_network(detector, path)
    decode = partial(decode_own, classes=len(card.class_names), threshold=detector.threshold)
    if detector.device == "cpu":
        xml = BUNDLED_INT8 if detector.bundled else converted(path)
        look: Look = OpenVinoRunner(xml, decode, allow_16_bit=not detector.bundled)
    else:
        from uavmap.detection.network import load_network
        from uavmap.detection.torch_runtime import TorchRunner

        look = TorchRunner(load_network(path), detector.device, decode)
    network = own_network(look, card.object_px, card.tile_px, card.same_iou)
    # A tile too small for so many objects is filled only by false boxes, and its quarters would be as full.
    if card.design.family is RT_DETR and (network.widths_px[-1] / card.object_px) ** 2 > QUERIES / 2:
        return replace(network, most_boxes=QUERIES, sure_score=card.threshold)
    return network


def _ultralytics_network(detector: Detector, path: Path) -> Network:
    layout = read_layout(xml := converted(path))
    width, height = layout.size_px
    decode = partial(decode_ultralytics, classes=len(layout.class_names), threshold=detector.threshold)
    tiled = partial(
        Network,
        margin_px=round(ULTRALYTICS_MARGIN * min(width, height)),
        widths_px=(width,),
        heights_px=(height,),
        most_boxes=layout.most_boxes,
        sure_score=ULTRALYTICS_THRESHOLD,
    )
    if detector.device == "cpu":
        return tiled(OpenVinoRunner(xml, decode))
    from uavmap.detection.checkpoint import load_checkpoint
    from uavmap.detection.torch_runtime import TorchRunner

    return tiled(TorchRunner(load_checkpoint(path), detector.device, decode))
