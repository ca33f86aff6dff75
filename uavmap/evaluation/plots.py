"""Plots of a set's objects, of one detector, and of several side by side."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib import rc_context
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, NullFormatter, ScalarFormatter

from uavmap.counting.agreement import draw_agreement
from uavmap.detection.boxes import Boxes
from uavmap.evaluation.evaluate import Result
from uavmap.evaluation.precision import RECALLS
from uavmap.evaluation.summary import COMPARED
from uavmap.training.labelled import Labelled

DPI = 110
MOST_IN_LEGEND = 10
plain_text = rc_context({"text.parse_math": False, "axes.spines.top": False, "axes.spines.right": False})
"""A decorator. Users' names may hold dollar signs."""


@plain_text
def plot_sizes(images: Sequence[Labelled], class_names: Sequence[str], path: Path) -> None:
    figure = Figure(figsize=(10, 3.8), layout="constrained")
    sizes, counts = figure.subplots(1, 2)
    boxes = Boxes.join([image.boxes for image in images])
    bins_px = np.geomspace(0.9 * boxes.size_px.min(), 1.1 * boxes.size_px.max(), 36).tolist()
    present = np.unique(boxes.class_id)
    by_class = [boxes.size_px[boxes.class_id == index] for index in present]
    sizes.hist(by_class, bins_px, stacked=True, label=[class_names[index] for index in present])
    sizes.set_xscale("log", base=2)
    sizes.xaxis.set(major_formatter=ScalarFormatter(), minor_formatter=NullFormatter())
    sizes.set(xlabel="Object size in px (root of the box's area)", ylabel="Objects")
    if len(present) <= MOST_IN_LEGEND:
        sizes.legend(frameon=False)
    per_image = [len(image.boxes) for image in images]
    step = max(per_image) // 30 + 1
    counts.hist(per_image, (np.arange(0, max(per_image) + step + 1, step) - 0.5).tolist(), color="0.5", rwidth=0.9)
    counts.set(xlabel="Objects in an image", ylabel="Images")
    for axis in (sizes.yaxis, counts.xaxis, counts.yaxis):
        axis.set_major_locator(MaxNLocator(integer=True))
    figure.savefig(path, dpi=DPI)


@plain_text
def plot_result(result: Result, class_names: Sequence[str], path: Path) -> None:
    figure = Figure(figsize=(13, 4.6), layout="constrained")
    figure.suptitle(result.name)
    curves, sweep, counts = figure.subplots(1, 3)
    for name, precision in zip(class_names, result.scores.curves.precision[:, 0, 0], strict=True):
        if not np.isnan(precision).all():
            curves.plot(RECALLS, precision, label=f"{name}: {precision.mean():.3f}")
    if result.whole:
        precision = np.nanmean(result.whole.curves.precision[:, 0, 0], axis=0)
        curves.plot(RECALLS, precision, "--", color="0.5", label=f"whole image: {precision.mean():.3f}")
    curves.set(xlabel="Recall", ylabel="Precision", title="At IoU 0.5, with AP50", xlim=(0, 1), ylim=(0, 1.02))
    if len(curves.lines) <= MOST_IN_LEGEND:
        curves.legend(frameon=False)
    thresholds, *figures = result.scores.sweep
    for name, values in zip(("Precision", "Recall", "F1"), figures, strict=True):
        sweep.plot(thresholds, values, label=name, marker="o" if len(values) == 1 else None, drawstyle="steps-post")
    if result.threshold:
        sweep.axvline(result.threshold, color="0.5", linestyle=":", label="Its threshold")
    sweep.set(xlabel="Score threshold", title="At IoU 0.5", xlim=(0, 1), ylim=(0, 1.02))
    sweep.legend(frameon=False)
    draw_agreement(counts, *result.scores.counts, counted_label="Found in an image", true_label="Labelled")
    figure.savefig(path, dpi=DPI)


@plain_text
def plot_comparison(comparison: dict[str, Any], path: Path) -> None:
    groups = comparison["groups"]
    figure = Figure(figsize=(13, 1.5 + 0.45 * len(groups)), layout="constrained")
    figure.suptitle("Each model, and each group's mean ± standard deviation")
    panels = figure.subplots(1, len(COMPARED), sharey=True)
    for axes, (key, title) in zip(panels, COMPARED.items(), strict=True):
        for row, group in enumerate(groups.values()):
            if values := group[key]["values"]:
                axes.errorbar(group[key]["mean"], row, xerr=group[key]["deviation"], fmt="|", color="0.2", ms=14)
                axes.plot(values, [row] * len(values), "o", color="#1b6ca8", alpha=0.6)
        axes.set(xlabel=title, yticks=range(len(groups)), yticklabels=list(groups), ylim=(len(groups) - 0.5, -0.5))
        axes.xaxis.set_major_locator(MaxNLocator(4))
    figure.savefig(path, dpi=DPI)
