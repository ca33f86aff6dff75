"""What earlier rounds left behind: their results in OUT/teach, and in each model the trees that it has seen."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from pydantic import ValidationError

from uavmap.detection.card import read_card
from uavmap.errors import InputError
from uavmap.pipeline.rerun import OpenRun
from uavmap.teaching.labels import FOLDER, FORMAT, Record, Spot
from uavmap.teaching.sites import locate

SEEN_KEY = "taught_on"
"""In a model card's provenance."""


class Seen(Record):
    """It is kept in the model, which may come back to this flight by way of another folder."""

    trained: tuple[Spot, ...] = ()
    tuned: tuple[tuple[Spot, float], ...] = ()
    """The trees that set the threshold, each with the threshold that the others alone would have set."""


@dataclass(frozen=True)
class Taught:
    """What the run's present model has seen, as trees of this run."""

    trained: frozenset[int]
    threshold_without: dict[int, float]

    @classmethod
    def of(cls, run: OpenRun) -> Self:
        seen = seen_by(own_model(run))
        return cls(
            trees_of(run, seen.trained),
            {site.tree: threshold for spot, threshold in seen.tuned if (site := locate(run, spot))},
        )


class Figures(Record):
    """None where there is nothing to take a share of."""

    error_percent: float | None
    found_percent: float | None
    false_percent: float | None


class TreeFigures(Record):
    name: str
    marked: int
    before: int
    after: int


class Result(Record):
    format: int = FORMAT
    number: int
    model: str
    started_from: Path | None
    """None for the bundled starter."""
    kept: bool
    detector: str
    """The one that the run had after this round, as its survey describes it."""
    training_trees: int
    marks: int
    copies: int
    threshold: float
    before: Figures
    after: Figures
    trees: tuple[TreeFigures, ...]
    total_before: int | None
    total_after: int | None
    checked: bool
    standing: str
    """Whether the detector in use is checked, and if not, what to do."""
    warnings: tuple[str, ...]


def trees_of(run: OpenRun, spots: Iterable[Spot]) -> frozenset[int]:
    """Spots from other flights are on none of this one's trees."""
    return frozenset(site.tree for spot in spots if (site := locate(run, spot)))


def model_path(out: Path, number: int) -> Path:
    return out / FOLDER / f"taught-{number}.safetensors"


def next_number(out: Path) -> int:
    """Above that of any file there is, so that no model is ever replaced."""
    numbers = (re.match(r"taught-(\d+)\.", path.name) for path in (out / FOLDER).iterdir())
    return 1 + max((int(number[1]) for number in numbers if number), default=0)


def read_results(out: Path) -> list[Result]:
    """The latest last."""
    results = []
    for path in (out / FOLDER).glob("taught-*.json"):
        try:
            results.append(Result.model_validate_json(path.read_bytes()))
        except ValidationError as error:
            raise InputError(f"{path} is damaged, or from a later uavmap. Move it away; its model stays.") from error
    return sorted(results, key=lambda result: result.number)


def own_model(run: OpenRun) -> Path | None:
    """The run's model if uavmap trained it, and it is not the starter."""
    path = run.source.detector.path if run.source.detector else None
    return path if path and path.suffix.lower() == ".safetensors" else None


def seen_by(model: Path | None) -> Seen:
    try:
        return Seen.model_validate_json(str(read_card(model).provenance.get(SEEN_KEY, "{}"))) if model else Seen()
    except ValidationError as error:
        raise InputError(f"{model} does not say clearly which trees it has seen. Run with another model.") from error


def starting_model(out: Path, run: OpenRun) -> Path | None:
    """The run's own model, as it was before it was taught here. None is the starter.

    So a corrected label leaves no trace, and neither does a tree that stood beside an earlier round's.
    """
    model = own_model(run)
    for result in read_results(out):
        if model and model.resolve() == model_path(out, result.number).resolve():
            return result.started_from if result.started_from is None or result.started_from.is_file() else model
    return model
