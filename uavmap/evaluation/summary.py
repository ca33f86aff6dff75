"""An evaluation's figures as text."""

from collections.abc import Iterator, Sequence
from typing import Any

ACCURACY = {
    "objects": "objects",
    "found": "found",
    "precision": "precision",
    "recall": "recall",
    "f1": "F1",
    "centre_f1": "centre F1",
    "ap": "AP",
    "ap50": "AP50",
    "ap75": "AP75",
    "ap_small": "APs",
    "ap_medium": "APm",
    "ap_large": "APl",
}
COMPARED = {"ap": "AP", "ap50": "AP50", "f1": "F1", "centre_f1": "centre F1", "count_error_percent": "count error %"}


def summarise(report: dict[str, Any]) -> str:
    parts = [_data(report), *(_result(result, report["data"]["scored"]["images"]) for result in report["results"])]
    if report["comparison"]:
        parts.append(_comparison(report["comparison"]))
    return "\n\n".join("\n".join(lines) for lines in parts)


def table(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """The first column to the left, and the others to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for first, *cells in rows:
        yield "  ".join(["", first.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]).rstrip()


def number(value: float | None, form: str = ".3f") -> str:
    return "-" if value is None else format(value, "d" if isinstance(value, int) else form)


def _data(report: dict[str, Any]) -> Iterator[str]:
    data, scored = report["data"], report["data"]["scored"]
    sizes_px, shares = scored["size_px_percentiles"], scored["size_shares"]
    yield (
        f"{data['name']} ({data['format']}), {data['description']}: {scored['images']} of "
        f"{data['whole_set']['images']} images, with {scored['objects']} objects, up to "
        f"{scored['objects_per_image']['most']} in one."
    )
    yield (
        f"Objects are {sizes_px[50]:.0f} px ({sizes_px[5]:.0f} to {sizes_px[95]:.0f} for nine in ten), "
        f"{scored['median_percent_of_image']:.2g}% of an image: "
        f"{', '.join(f'{share:.0%} {size}' for size, share in shares.items())}."
    )
    if report["max_boxes"]:
        yield f"AP takes at most {report['max_boxes']} boxes of each class in an image."


def _result(result: dict[str, Any], images: int) -> Iterator[str]:
    overall, seen, cost, whole = result["overall"], result["seen"], result["cost"], result["whole_image"]
    title = result["name"] + (f" ({result['group']})" if cost and result["group"] not in result["name"] else "")
    threshold = f"threshold {result['threshold']:.2f}" if result["threshold"] else "every box"
    yield f"{title}: {threshold}" + (f", images resized by {result['scale']:.2f}." if cost else ".")
    if not seen:
        yield "It does not record its training images, so these may be among them."
    elif seen["tuned_on"]:
        yield (
            f"It was trained on {seen['trained_on'] or 'none'} of these {images} images, but {seen['tuned_on']} set "
            "its threshold, which flatters the total."
        )
    else:
        yield f"It was trained on {seen['trained_on'] or 'none'} of these {images} images."
    rows = {"tiled" if whole else "all": overall}
    classes = result["classes"].items() if len(result["classes"]) > 1 else ()
    rows |= {f"  {name}": own for name, own in classes if own["objects"] or own["found"]}
    rows |= {"whole image": whole["overall"]} if whole else {}
    cells = [[name, *(number(own[key]) for key in ACCURACY)] for name, own in rows.items()]
    yield from table([["", *ACCURACY.values()], *cells])
    yield (
        f"Counts: total {overall['total_error_percent']:+.1f}%; per image, "
        f"error {overall['count_error_percent']:.1f}%, "
        f"R² {number(overall['count_r2'])} (Pearson's {number(overall['count_pearson_r2'])})."
    )
    if overall["best_f1"]:
        yield f"Its best F1 here would be {overall['best_f1']:.3f}, at threshold {overall['best_f1_threshold']:.2f}."
    if cost:
        yield (
            f"{cost['parameters'] / 1e6:.3f} M parameters, {cost['gflops']:.1f} GFLOPs at 640 px. On "
            f"{'one CPU thread' if cost['device'] == 'cpu' else 'the GPU'} in {cost['numbers']}, "
            f"{cost['tile_ms']:.1f} ms a {cost['tile_px']} px tile and {cost['image_ms']:.0f} ms for the first image."
            + ("" if whole else "\nEach image fits one tile, so whole-image and tiled detection are the same.")
        )


def _comparison(comparison: dict[str, Any]) -> Iterator[str]:
    groups = comparison["groups"]
    baseline = next(iter(groups))
    tests = {test["group"]: test for test in comparison["tests"] if test["against"] == baseline}
    yield "Mean ± standard deviation over seeds" + (f", and Welch's t-test against {baseline}:" if tests else ":")
    rows = [["", "models", *COMPARED.values()]]
    for name, group in groups.items():
        spreads = [(group[key]["mean"], group[key]["deviation"]) for key in COMPARED]
        cells = [number(mean) + ("" if spread is None else f" ± {spread:.3f}") for mean, spread in spreads]
        rows.append([name, str(group["models"]), *cells])
        if name in tests and any(tests[name][key] for key in COMPARED):
            rows.append(["  p", "", *(number((tests[name][key] or {}).get("p"), ".2g") for key in COMPARED)])
    yield from table(rows)
    if tests and min(group["models"] for group in groups.values()) < 2:
        yield "A t-test needs two or more seeds on each side."
