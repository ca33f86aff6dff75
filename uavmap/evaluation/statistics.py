"""How many objects a set has, and how large they are."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from uavmap.detection.boxes import Boxes
from uavmap.evaluation.precision import AREAS_PX2
from uavmap.training.labelled import Labelled

PERCENTILES = (5, 25, 50, 75, 95)


def describe_objects(images: Sequence[Labelled], class_names: Sequence[str]) -> dict[str, Any]:
    """Size is the root of a box's area. The images hold at least one object."""
    boxes = Boxes.join([image.boxes for image in images])
    counts = [len(image.boxes) for image in images]
    image_px2 = np.repeat([np.prod(image.size_px) for image in images], counts)
    edges_px2 = [most for _, most in list(AREAS_PX2.values())[1:-1]]
    kinds = np.bincount(np.searchsorted(edges_px2, boxes.size_px**2, side="right"), minlength=3)
    by_class = {name: boxes.size_px[boxes.class_id == index] for index, name in enumerate(class_names)}
    return {
        "images": len(images),
        "objects": len(boxes),
        "objects_per_image": {"mean": float(np.mean(counts)), "most": max(counts)},
        "size_px_percentiles": dict(zip(PERCENTILES, np.percentile(boxes.size_px, PERCENTILES).tolist(), strict=True)),
        "median_percent_of_image": float(100 * np.median(boxes.size_px**2 / image_px2)),
        "size_shares": dict(zip(list(AREAS_PX2)[1:], (kinds / len(boxes)).tolist(), strict=True)),
        "classes": {
            name: {"objects": len(sizes_px), "median_px": float(np.median(sizes_px)) if len(sizes_px) else None}
            for name, sizes_px in by_class.items()
        },
    }
