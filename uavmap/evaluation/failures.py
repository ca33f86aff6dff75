"""A sheet of the places where a detector goes most wrong."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from matplotlib.patches import Patch, Rectangle
from scipy.spatial import KDTree

from uavmap.detection.boxes import Boxes
from uavmap.evaluation.matching import Overlaps
from uavmap.evaluation.plots import plain_text
from uavmap.training.labelled import Labelled, median_object_px

COLUMNS, MOST_PANELS = 4, 12
PANEL_PX = 440
WINDOW_OBJECTS = 16
"""A panel's side, so that single objects can be made out."""
COLOURS = {"right": "#ffffff", "missed": "#00d5ff", "false": "#ff2bd6"}
LONGEST_NAME = 44
CLASS_LABEL: dict[str, Any] = {"fontsize": 7, "clip_on": True, "bbox": {"color": "black", "alpha": 0.6, "pad": 0}}


@plain_text
def draw_failures(
    overlaps: Sequence[Overlaps],
    images: Sequence[Labelled],
    names: Sequence[str],
    class_names: Sequence[str],
    path: Path,
) -> None:
    """The images with the most missed and false boxes at IoU 0.5, each cut to where those lie thickest."""
    verdicts = [_verdicts(own) for own in overlaps]
    faults = np.array([len(own["missed"]) + len(own["false"]) for own in verdicts])
    worst = [index for index in np.argsort(-faults, kind="stable")[:MOST_PANELS] if faults[index]]
    rows, side_px = max(1, -(-len(worst) // COLUMNS)), WINDOW_OBJECTS * median_object_px(images)
    figure = Figure(figsize=(4 * COLUMNS, 4.3 * rows + 0.4), layout="constrained")
    panels = figure.subplots(rows, COLUMNS, squeeze=False).ravel()
    for axes in panels:
        axes.set_axis_off()
    for axes, index in zip(panels, worst, strict=False):
        image, own = images[index], verdicts[index]
        low_px, high_px = _window(Boxes.join([own["missed"], own["false"]]), side_px, image.size_px)
        rgb = image.read(min(1, PANEL_PX / (high_px - low_px).max()))[0]
        factor = np.divide(rgb.shape[1::-1], image.size_px)
        start, stop = np.floor(low_px * factor).astype(int), np.ceil(high_px * factor).astype(int)
        (left, top), (right, bottom) = start / factor, stop / factor
        axes.imshow(rgb[start[1] : stop[1], start[0] : stop[0]], extent=(left, right, bottom, top))
        for kind, boxes in own.items():
            shown = ((boxes.xyxy_px[:, 2:] > low_px) & (boxes.xyxy_px[:, :2] < high_px)).all(1)
            for (x, y, width, height), class_id in zip(boxes.xywh_px[shown], boxes.class_id[shown], strict=True):
                line = 0.7 if kind == "right" else 1.5
                axes.add_patch(Rectangle((x, y), width, height, fill=False, edgecolor=COLOURS[kind], linewidth=line))
                if kind != "right" and len(class_names) > 1:
                    at_y, side = (y, "top") if kind == "missed" else (y + height, "bottom")
                    axes.text(x, at_y, class_names[class_id], color=COLOURS[kind], va=side, **CLASS_LABEL)
        tally = ", ".join(f"{len(boxes)} {kind}" for kind, boxes in own.items())
        axes.set_title(f"{Path(names[index]).name[:LONGEST_NAME]}\nin all: {tally}", fontsize=10)
    handles = [Patch(facecolor=colour, edgecolor="0.3", label=kind) for kind, colour in COLOURS.items()]
    title = "A box of the wrong size or class is both missed and false" if worst else "No box is missed or false"
    figure.legend(handles=handles, loc="outside upper center", ncols=3, frameon=False, title=title)
    figure.savefig(path, dpi=100, pil_kwargs={"quality": 88, "subsampling": 0})


def _verdicts(overlaps: Overlaps) -> dict[str, Boxes]:
    partner = overlaps.match()
    missed = overlaps.true[~np.isin(np.arange(len(overlaps.true)), partner)]
    return {"right": overlaps.found[partner >= 0], "missed": missed, "false": overlaps.found[partner < 0]}


def _window(faults: Boxes, side_px: float, size_px: tuple[int, int]) -> tuple[np.ndarray, np.ndarray]:
    half_px = np.minimum(side_px, size_px) / 2
    centres_px = faults.centre_px.clip(half_px, size_px - half_px)
    nearby = KDTree(faults.centre_px).query_ball_point(centres_px, side_px / 2, p=np.inf, return_length=True)
    return centres_px[nearby.argmax()] - half_px, centres_px[nearby.argmax()] + half_px
