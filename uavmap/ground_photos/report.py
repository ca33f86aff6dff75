"""The counts as a table, figures, a plot and a summary."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from uavmap.counting.agreement import draw_agreement
from uavmap.evaluation.plots import DPI, plain_text
from uavmap.evaluation.report import write_figures
from uavmap.evaluation.summary import number, table
from uavmap.ground_photos.count import METHODS, Yield
from uavmap.ground_photos.fruit import FALLEN, HANGING
from uavmap.ground_photos.hand import agreement
from uavmap.ground_photos.pairing import SIDES
from uavmap.tables import as_text

REPORT = "yield.json"
OUTPUTS = ("yield.csv", "yield.png")
VIEWS = (*SIDES, "both")
MOST_BARS = 40


def write_yield(counted: Yield, out: Path) -> str:
    """Returns the summary."""
    trees = len(counted.pairing.trees)
    report = counted.facts | {"trees": trees, "methods": _figures(counted), "warnings": counted.warnings}
    write_figures(report, out / REPORT)
    _table(counted).to_csv(
        out / "yield.csv", index=False, float_format="%g", lineterminator="\r\n", encoding="utf-8-sig"
    )
    _plot(counted, report, out / "yield.png")
    return _summarise(report)


def _views(sides: np.ndarray) -> dict[str, np.ndarray]:
    """A fruit that shows on one side is taken to be hidden on the other, so the two are added."""
    return dict(zip(VIEWS, (*sides.T, sides.sum(1)), strict=True))


def _total(counts: np.ndarray) -> int | None:
    return int(np.nansum(counts)) if np.isfinite(counts).any() else None


def _figures(counted: Yield) -> dict[str, Any]:
    figures = {}
    for method, fruit in zip(METHODS, counted.fruit, strict=True):
        hanging, fallen = fruit.sum(2)
        figures[method] = {
            "trees_with_both_sides": int(np.isfinite(hanging).sum()),
            "on_tree": _total(hanging),
            "fallen": _total(fallen),
            "agreement": None
            if counted.hand is None
            else {view: agreement(counts, counted.hand) for view, counts in _views(fruit[HANGING]).items()},
        }
    return figures


def _table(counted: Yield) -> pd.DataFrame:
    trees = counted.pairing.trees
    columns: dict[str, Any] = {"tree_id": [as_text(tree.name) for tree in trees]}
    for prefix, fruit in zip(("detect", "filter"), counted.fruit, strict=True):
        front, back, hanging = _views(fruit[HANGING]).values()
        fallen = fruit[FALLEN].sum(1)
        columns |= {f"{prefix}_front": front, f"{prefix}_back": back, f"{prefix}_count": hanging}
        columns |= {f"{prefix}_fallen": fallen}
    # The loop ends on the central tree's own fruit.
    columns["drop_share"] = (pd.Series(fallen) / (fallen + hanging)).round(3)
    columns |= {} if counted.hand is None else {"hand_count": counted.hand}
    columns |= {
        f"{name}_photo": [as_text(tree.photos[side] or "") for tree in trees] for side, name in enumerate(SIDES)
    }
    return pd.DataFrame(columns)


@plain_text
def _plot(counted: Yield, report: dict[str, Any], path: Path) -> None:
    """Against the hand counts if there are any, and otherwise tree by tree."""
    figure = Figure(figsize=(11, 5.8), layout="constrained")
    names = np.array([tree.name for tree in counted.pairing.trees])
    panels = figure.subplots(1, 2, sharey=counted.hand is None)
    for axes, method, fruit in zip(panels, METHODS, counted.fruit, strict=True):
        if counted.hand is None:
            front, back = np.nan_to_num(fruit[HANGING]).T
            places = np.arange(len(names))
            # One outline for all the bars, as thousands of rectangles take seconds.
            edges = (places[:, None] + [-0.4, 0.4]).ravel()
            for label, ends in {"Front": (0 * front, front), "Back": (front, front + back)}.items():
                axes.fill_between(edges, *np.kron(ends, [1, 0]), step="post", linewidth=0, label=label)
            axes.set_ylim(bottom=0)
            named = places[:: len(names) // MOST_BARS + 1]
            axes.set_xticks(named, names[named], rotation=90, fontsize=8)
            axes.set_title(method, loc="left")
            axes.set_ylabel("Fruit seen on the tree")
            axes.yaxis.set_major_locator(MaxNLocator(integer=True))
            axes.legend(loc="lower right", bbox_to_anchor=(1, 1), ncols=2, frameon=False, borderpad=0)
            continue
        figures = report["methods"][method]["agreement"]
        view = _fullest_view(figures)
        counts = _views(fruit[HANGING])[view]
        both = np.isfinite(counts + counted.hand)
        label = "Fruit seen, " + ("front and back" if view == "both" else view)
        draw_agreement(axes, counts[both], counted.hand[both], counted_label=label, names=names[both].tolist())
        axes.get_legend().remove()
        own = figures[view]
        axes.set_title(
            f"{method}\nn = {own['trees']}, Pearson's R² {number(own['r2'])}, "
            f"total {number(own['total_error_percent'], '+.1f')}%"
        )
    figure.savefig(path, dpi=DPI)


def _fullest_view(figures: dict[str, Any]) -> str:
    return next((view for view in ("both", *SIDES) if figures[view]["trees"]), "both")


def _summarise(report: dict[str, Any]) -> str:
    methods = report["methods"]
    first = methods[METHODS[0]]
    lines = [
        f"{report['trees']} trees, {first['trees_with_both_sides']} of them counted from both sides. "
        f"Photos were paired {report['paired']}.",
        f"Detector: {report['detector']} at threshold {report['threshold']:.2f}, counting "
        f"{', '.join(report['on_tree'])}. Canopy: {report['canopy']}.",
    ]
    rows = [["", "on the trees", "fallen"]]
    rows += [[method, number(own["on_tree"]), number(own["fallen"])] for method, own in methods.items()]
    if not first["agreement"]:
        return "\n".join(
            [*lines, *table(rows), "These are the fruit that can be seen. --counts compares them with yours."]
        )
    rows[0] += ["R² front", "R² back", "R² both", "total error %"]
    for row, own in zip(rows[1:], methods.values(), strict=True):
        row += [number(own["agreement"][view]["r2"]) for view in VIEWS]
        row += [number(own["agreement"]["both"]["total_error_percent"], "+.1f")]
    trees = first["agreement"][_fullest_view(first["agreement"])]["trees"]
    note = f"R² is Pearson's, on {trees} hand-counted trees. It forgives a steady bias, which the total error shows."
    return "\n".join([*lines, *table(rows), note])
