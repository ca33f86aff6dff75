"""How well counts agree with the truth, tree by tree or photo by photo."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MOST_NAMES = 30


def count_error_percent(counted: np.ndarray, true: np.ndarray) -> float | None:
    """The sum of absolute errors over the true total. None where there was nothing to count."""
    return float(100 * np.abs(counted - true).sum() / true.sum()) if true.sum() else None


def r_squared(counted: np.ndarray, true: np.ndarray) -> float | None:
    """About the 1:1 line, so a bias lowers it, even below 0. None where the true counts do not differ."""
    if len(np.unique(true)) < 2:
        return None
    return float(1 - np.sum((counted - true) ** 2) / np.sum((true - true.mean()) ** 2))


def correlation_squared(counted: np.ndarray, true: np.ndarray) -> float | None:
    """R² about the best straight line, which forgives any bias. None where either count does not differ."""
    if min(len(np.unique(counted)), len(np.unique(true))) < 2:
        return None
    return float(np.corrcoef(counted, true)[0, 1] ** 2)


def plot_agreement(counted: np.ndarray, true: np.ndarray, path: Path, **how: Any) -> None:
    """`draw_agreement` in a file, in the format of its suffix."""
    from matplotlib.figure import Figure  # slow to import, and few runs plot

    figure = Figure(figsize=(5.5, 5.5), layout="constrained")
    draw_agreement(figure.subplots(), counted, true, **how)
    figure.savefig(path, dpi=130)


def draw_agreement(
    axes: "Axes",
    counted: np.ndarray,
    true: np.ndarray,
    counted_label: str = "Counted",
    true_label: str = "Hand count",
    names: Sequence[str] = (),
    before: np.ndarray | None = None,
) -> None:
    """A scatter plot. `before` adds the counts before a calibration."""
    most = 1.08 * max(np.max(values, initial=1) for values in (counted, true, before) if values is not None)
    axes.plot([0, most], [0, most], color="0.6", linewidth=1, label="Equal")
    if before is not None:
        axes.vlines(true, before, counted, color="0.85", linewidth=1)
        axes.scatter(true, before, facecolor="white", edgecolor="0.5", label="Visible", zorder=2, clip_on=False)
    axes.scatter(true, counted, color="#1b6ca8", label=counted_label, zorder=3, clip_on=False)
    for name, x, y in zip(names if len(names) <= MOST_NAMES else (), true, counted, strict=False):
        axes.annotate(name, (x, y), xytext=(5, 4), textcoords="offset points", fontsize=7, parse_math=False)
    error, r2 = count_error_percent(counted, true), r_squared(counted, true)
    figures = [f"n = {len(true)}", error is not None and f"error {error:.1f}%", r2 is not None and f"R² {r2:.2f}"]
    axes.set(xlim=(0, most), ylim=(0, most), xlabel=true_label, ylabel=counted_label, aspect="equal")
    axes.set_title(", ".join(figure for figure in figures if figure))
    axes.legend(loc="upper left", frameon=False)
