"""An evaluation as files: figures, summary, plots, failures and the boxes themselves."""

import json
import re
from dataclasses import asdict
from pathlib import Path
from typing import Any

from uavmap import __version__
from uavmap.detection.coco_json import write_coco
from uavmap.disk import whole
from uavmap.errors import InputError
from uavmap.evaluation.comparison import compare
from uavmap.evaluation.evaluate import Evaluation, Result
from uavmap.evaluation.failures import draw_failures
from uavmap.evaluation.plots import plot_comparison, plot_result, plot_sizes
from uavmap.evaluation.statistics import describe_objects
from uavmap.evaluation.summary import summarise

FORMAT_VERSION = 1
REPORT = "evaluation.json"
OUTPUTS = ("summary.txt", "sizes.png", "comparison.png", "labels.json", "*-plots.png", "*-failures.jpg", "*-boxes.json")


def check_folder(out: Path, source: Path, report: str, outputs: tuple[str, ...]) -> None:
    """Refuses to write among the images that are read, or over files that no earlier `report` of ours vouches for."""
    if source.is_dir() and out.resolve().is_relative_to(source.resolve()):
        raise InputError(f"{out} lies inside {source}, which is never written to. Give another folder to -o.")
    if out.exists() and not out.is_dir():
        raise InputError(f"{out} is a file. Give a folder to -o.")
    is_ours = (out / report).is_file() and b'"uavmap":' in (out / report).read_bytes()[:64]
    if not is_ours and (taken := [file for pattern in (report, *outputs) for file in out.glob(pattern)]):
        raise InputError(f"{taken[0]} would be replaced. Give another folder to -o.")


def write_figures(report: dict[str, Any], path: Path) -> None:
    """It begins with what `check_folder` knows it by."""
    path.parent.mkdir(parents=True, exist_ok=True)
    fields = {"format_version": FORMAT_VERSION, "uavmap": __version__} | report
    with whole(path) as unfinished:
        unfinished.write_text(json.dumps(fields, indent=1, ensure_ascii=False, allow_nan=False), encoding="utf-8")


def as_report(evaluation: Evaluation) -> dict[str, Any]:
    supplied, chosen, results = evaluation.supplied, evaluation.chosen, evaluation.results
    groups = [result.group for result in results]
    return {
        "data": {
            "name": supplied.root.resolve().name,
            "format": supplied.format,
            "split": chosen.split,
            "description": chosen.description,
            "scored": describe_objects(chosen.images, supplied.class_names),
            "whole_set": describe_objects(supplied.images, supplied.class_names),
            "images": chosen.names,
        },
        "max_boxes": evaluation.settings.most_boxes,
        "results": [_as_record(result) for result in results],
        "comparison": compare(groups, [result.scores.overall for result in results]) if results[1:] else None,
        "warnings": evaluation.warnings,
    }


def write_report(evaluation: Evaluation, out: Path) -> str:
    """Returns the summary."""
    report, images, class_names = as_report(evaluation), evaluation.chosen.images, evaluation.supplied.class_names
    summary = summarise(report)
    write_figures(report, out / REPORT)
    warnings = "".join(f"Warning: {warning}\n" for warning in evaluation.warnings)
    (out / "summary.txt").write_text(f"{summary}\n{warnings}", encoding="utf-8")
    named = list(zip(evaluation.chosen.names, images, strict=True))
    write_coco(out / "labels.json", class_names, [(name, image.size_px, image.boxes) for name, image in named])
    plot_sizes(images, class_names, out / "sizes.png")
    (out / "comparison.png").unlink(missing_ok=True)
    if report["comparison"]:
        plot_comparison(report["comparison"], out / "comparison.png")
    for result in evaluation.results:
        stem = re.sub(r"[/\\:]", "-", result.name)
        plot_result(result, class_names, out / f"{stem}-plots.png")
        draw_failures(result.scores.images, images, evaluation.chosen.names, class_names, out / f"{stem}-failures.jpg")
        boxes = [(name, image.size_px, own.candidates) for (name, image), own in zip(named, result.found, strict=True)]
        write_coco(out / f"{stem}-boxes.json", class_names, boxes, scores=True)
    return summary


def _as_record(result: Result) -> dict[str, Any]:
    return {
        "name": result.name,
        "group": result.group,
        "threshold": result.threshold,
        "scale": result.scale,
        "seen": result.seen and asdict(result.seen),
        "overall": result.scores.overall,
        "classes": result.scores.by_class,
        "whole_image": result.whole and {"overall": result.whole.overall, "classes": result.whole.by_class},
        "cost": result.cost or None,
        "counts": result.scores.counts[0].tolist(),
    }
