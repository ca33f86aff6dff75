"""A model, opened once and described; and the network that runs it."""

import hashlib
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from pathlib import Path
from threading import Lock

import numpy as np

from uavmap.detection.architectures import CENTRES, RT_DETR
from uavmap.detection.boxes import Boxes
from uavmap.detection.card import BUNDLED, LARGEST_ZOOM, ModelCard
from uavmap.detection.conversion import CONVERTER, card_of, contents_of, converted, read_converted, read_layout
from uavmap.detection.decoding import QUERIES, decode_own
from uavmap.detection.devices import choose_device, has_cuda
from uavmap.detection.int8 import to_int8
from uavmap.detection.openvino_library import ov
from uavmap.detection.openvino_runtime import OpenVinoRunner
from uavmap.detection.picture import Picture, read_picture
from uavmap.detection.tiling import FINE_SIDES_PX, Network, detect, own_network
from uavmap.errors import InputError
from uavmap.frames.pixels import image_size_px

BUNDLED_INT8 = BUNDLED.with_suffix(".xml")
PRECISIONS = ("auto", "f32")
MOST_ENLARGEMENT = 2
ULTRALYTICS_THRESHOLD = 0.25
ULTRALYTICS_MARGIN = 0.1
"""Of the tile, as such a model does not say how large its objects are."""
CUDA_TILE_PX = 512
"""For a network that takes any size. With one shape, the tiles of any frames can share a batch."""

_loading = Lock()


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
    """Of the model, the device, the precision that was asked for, and the software."""
    object_m: float | None = None
    """The real size of its median object, where it knows that."""
    contents: str = ""
    """Of the model alone: the same on every machine and in every release."""
    precision: str = "auto"
    """As asked for."""
    numbers: str = "f32"
    """What it runs in: f32, 16-bit (where the hardware has such floats) or int8."""
    levels: bytes = field(default=b"", repr=False)
    """For the int8 of any model but the bundled one, as `int8.to_int8` takes them."""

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


def open_detector(model: Path | None, device: str = "auto", precision: str = "auto") -> Detector:
    """Any fault in the model shows here, and not later in a worker."""
    path = model or BUNDLED
    kind = path.suffix.lower()
    if precision not in PRECISIONS:
        raise InputError(f"--precision is {precision}; give one of {', '.join(PRECISIONS)}.")
    if not path.is_file():
        raise InputError(f"The model {path} is not a file. Check the path; uavmap downloads no models.")
    if kind not in (".safetensors", ".pt", ".onnx"):
        raise InputError(f"{path} is not a model. Give a uavmap .safetensors or .onnx, or an ultralytics .pt or .onnx.")
    if kind == ".onnx" and device == "cuda":
        raise InputError(f"{path} is an ONNX model, which runs on the CPU only. Give the .pt, or --device cpu.")
    contents = contents_of(path)
    # A copy of the starter is still the starter, and is no more to be trusted.
    if model and path.stat().st_size == BUNDLED.stat().st_size and contents == contents_of(BUNDLED):
        model = None
    device = choose_device("cpu" if kind == ".onnx" and device == "auto" else device)
    card = card_of(path, contents)
    numbers = "f32"
    if precision == "auto" and (card or device == "cuda"):
        numbers = "16-bit" if model or device == "cuda" else "int8"
    described = partial(
        Detector,
        model.absolute() if model else None,
        device,
        fingerprint=_fingerprint(contents, device, precision, model is None),
        contents=contents,
        precision=precision,
        numbers=numbers,
    )
    if not card:
        return described(read_layout(read_converted(path, contents)).class_names, ULTRALYTICS_THRESHOLD, None, 1.0)
    if model or precision == "f32":
        converted(path, contents)
    return described(card.class_names, card.threshold, card.object_px, card.image_scale, object_m=card.object_m)


def network_of(detector: Detector) -> Network:
    """Any number of threads may share it. The model is loaded once, whatever the threshold."""
    with _loading:
        network = _load(replace(detector, threshold=0))
    return replace(network, look=partial(network.look, threshold=detector.threshold))  # type: ignore[call-arg]


def picture_for(
    detector: Detector,
    path: Path,
    scale: float = 1.0,
    regions_px: np.ndarray | None = None,
    size_px: tuple[int, int] | None = None,
    preview: Path | None = None,
) -> Picture:
    """What `detect_frame` looks at. f32 is the measure of the short cuts, so it takes none."""
    return read_picture(path, scale, regions_px, size_px, preview if detector.precision == "auto" else None)


def detect_frame(
    detector: Detector,
    path: Path,
    scale: float = 1.0,
    regions_px: np.ndarray | None = None,
    size_px: tuple[int, int] | None = None,
    preview: Path | None = None,
) -> Boxes:
    """The objects whose centres lie in the (k, 4) xyxy regions, or anywhere, when the frame is resized by `scale`.

    Regions and boxes are in the stored frame's pixels. The regions hold whole the objects that matter.
    """
    size_px = size_px or image_size_px(path)
    picture = picture_for(detector, path, scale, regions_px, size_px, preview)
    boxes = detect(network_of(detector), picture.rgb, picture.regions_px, roomy=True)
    return boxes.resized(picture.rgb.shape[1::-1], size_px)


def float_model(detector: Detector) -> ov.Model:
    return read_converted(detector.path or BUNDLED, detector.contents)


def _fingerprint(contents: str, device: str, precision: str, bundled: bool) -> str:
    digest = hashlib.sha256(f"{CONVERTER} {contents}".encode())
    if bundled:
        digest.update(BUNDLED_INT8.read_bytes() + BUNDLED_INT8.with_suffix(".bin").read_bytes())
    if device == "cuda":
        import torch

        device = f"torch{torch.__version__}"
    return f"{digest.hexdigest()[:32]}-{device}-{precision}"


@lru_cache(maxsize=3)
def _load(detector: Detector) -> Network:
    """Its `look` still needs a threshold."""
    path = detector.path or BUNDLED
    if detector.device == "cuda" and not has_cuda():
        raise InputError(
            "This run uses a CUDA card, but a worker has none that torch can use. Give --device cpu, or start "
            "workers only on machines with a card."
        )
    if _fingerprint(contents_of(path), detector.device, detector.precision, detector.bundled) != detector.fingerprint:
        raise InputError(
            f"The model {detector.name} changed during the run, or a worker has other versions of uavmap or its "
            "libraries. Run again, with the same installation on every machine."
        )
    if card := card_of(path, detector.contents):
        return _own_network(detector, card)
    return _ultralytics_network(detector)


def _own_network(detector: Detector, card: ModelCard) -> Network:
    tile_px = card.tile_px
    if detector.device == "cuda":
        tile_px = tile_px or CUDA_TILE_PX
        look = _on_card(detector, (tile_px, tile_px))
    else:
        look = _on_cpu(detector)
    network = own_network(look, card.object_px, tile_px, card.same_iou)
    if card.design.family is CENTRES and not tile_px:
        return replace(network, widths_px=FINE_SIDES_PX, heights_px=FINE_SIDES_PX)
    # A tile too small for so many objects is filled only by false boxes, and its quarters would be as full.
    if card.design.family is RT_DETR and (network.widths_px[-1] / card.object_px) ** 2 > QUERIES / 2:
        return replace(network, most_boxes=QUERIES, sure_score=card.threshold)
    return network


def _ultralytics_network(detector: Detector) -> Network:
    layout = read_layout(model := float_model(detector))
    (width, height), on_card = layout.size_px, detector.device == "cuda"
    return Network(
        _on_card(detector, layout.size_px) if on_card else _on_cpu(detector),
        margin_px=round(ULTRALYTICS_MARGIN * min(width, height)),
        widths_px=(width,),
        heights_px=(height,),
        most_boxes=layout.most_boxes if on_card or len(model.outputs) == 1 else math.inf,
        sure_score=ULTRALYTICS_THRESHOLD,
    )


def _on_cpu(detector: Detector) -> Callable[..., list[Boxes]]:
    if detector.levels:
        model = to_int8(float_model(detector), detector.levels)
    else:
        model = ov.Core().read_model(BUNDLED_INT8) if detector.numbers == "int8" else float_model(detector)
    runner = OpenVinoRunner(model, allow_16_bit=detector.numbers == "16-bit")

    def look(tiles: Sequence[np.ndarray], threshold: float) -> list[Boxes]:
        return runner.look(tiles, partial(decode_own, classes=len(detector.class_names), threshold=threshold))

    return look


def _on_card(detector: Detector, size_px: tuple[int, int]) -> Callable[..., list[Boxes]]:
    from uavmap.detection.checkpoint import load_checkpoint
    from uavmap.detection.cuda_runtime import CudaRunner
    from uavmap.detection.network import fused, load_network

    path = detector.path or BUNDLED
    module = fused(load_network(path)) if detector.object_px else load_checkpoint(path)
    return CudaRunner(module, len(detector.class_names), size_px, half=detector.numbers == "16-bit").look
