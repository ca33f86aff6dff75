"""ultralytics' own detectors, built from the package's YAML files with random weights."""

from copy import deepcopy
from typing import Any

from torch import Tensor

from uavmap.detection.architectures import Design, stock_layout
from uavmap.detection.networks.base import DetectionNetwork
from uavmap.detection.ultralytics_parts import Detect, DetectionModel


class StockNetwork(DetectionNetwork):
    def __init__(self, design: Design, classes: int, layout: str | None = None) -> None:
        super().__init__(design)
        # Under the name that it has in a .pt.
        self.model: Any = DetectionModel(deepcopy(stock_layout(layout or design.name)), nc=classes, verbose=False).model
        if isinstance(self.head, Detect):
            # Drops the second, one-to-one head of YOLOv10 and YOLO26: tiles need their duplicates suppressed anyway.
            self.head.end2end = False
            self.head.fuse()

    @property
    def head(self) -> Any:
        return self.model[-1]

    def features(self, images: Tensor) -> list[Tensor]:
        *layers, head = self.model
        outputs: list[Tensor] = []
        for layer in layers:
            if isinstance(layer.f, int):
                outputs.append(layer(outputs[layer.f] if outputs else images))
            else:
                outputs.append(layer([outputs[source] for source in layer.f]))
        return [outputs[source] for source in head.f]


class QueryNetwork(StockNetwork):
    """RT-DETR, which has a fixed number of queries in place of maps."""

    def predict(self, features: list[Tensor]) -> tuple[Tensor, ...]:
        """One (n, boxes, 6) table: centre and size in fractions of the image, score and class."""
        return (self.head(features)[0],)

    def class_layers(self) -> list[Any]:
        return [self.head.enc_score_head, *self.head.dec_score_head, self.head.denoising_class_embed]

    def box_layers(self) -> list[Any]:
        return [branch.layers[-1] for branch in (self.head.enc_bbox_head, *self.head.dec_bbox_head)]
