"""What earlier rounds left behind: their results in OUT/teach, and in each model the trees that it has seen."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from pydantic import ValidationError

from uavmap.detection.conversion import card_of
from uavmap.errors import InputError
from uavmap.pipeline.rerun import OpenRun
from uavmap.teaching.labels import FOLDER, Record, Spot, Versioned, read_record, write_record
from uavmap.teaching.sites import locate
from uavmap.training.lineage import TREES_KEY

LEARNT = "learnt.json"


class Seen(Record):
    """It is kept in the model, which may come back to this flight by way of another folder."""

    trained: tuple[Spot, ...] = ()
    tuned: tuple[tuple[Spot, float], ...] = ()
    """The trees that set the threshold, each with the threshold that the others alone would have set."""


class Learnt(Versioned):
    """The trees of every round and export. Boxes or a model of another tool may come of them, and cannot say so."""

    spots: tuple[Spot, ...] = ()


@dataclass(frozen=True)
class Taught:
    """What the run's present detector may have seen, as trees of this run."""

    trained: frozenset[int]
    threshold_without: dict[int, float]

    @classmethod
    def of(cls, out: Path, run: OpenRun) -> Self:
        detector = run.source.detector
        seen = seen_by(detector.path if detector else None)
        # `uavmap train` hands a taught model's trees on, but sets a threshold of its own.
        tuned = seen.tuned if detector and detector.object_m else ()
        return cls(
            trees_of(run, {*seen.trained, *_learnt(out).spots}),
            {site.tree: threshold for spot, threshold in tuned if (site := locate(run, spot))},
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


class Result(Versioned):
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
    remedy = "Move it away; its model stays."
    results = [read_record(Result, path, remedy) for path in (out / FOLDER).glob("taught-*.json")]
    return sorted(results, key=lambda result: result.number)


def note_learnt(out: Path, spots: Iterable[Spot]) -> None:
    write_record(Learnt(spots=tuple(dict.fromkeys([*_learnt(out).spots, *spots]))), out / FOLDER / LEARNT)


def _learnt(out: Path) -> Learnt:
    path = out / FOLDER / LEARNT
    return read_record(Learnt, path, "Put back a copy of it, or move it away.") if path.exists() else Learnt()


def own_model(run: OpenRun) -> Path | None:
    """The run's model if uavmap trained it, and it is not the starter."""
    path = run.source.detector.path if run.source.detector else None
    return path if path and path.suffix.lower() == ".safetensors" else None


def seen_by(model: Path | None) -> Seen:
    card = card_of(model) if model else None
    try:
        return Seen.model_validate_json(str(card.provenance.get(TREES_KEY, "{}"))) if card else Seen()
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
