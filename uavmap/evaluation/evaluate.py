"""Scores models and stored detections on the same images."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import takewhile
from pathlib import Path, PurePosixPath

from uavmap.detection.card import BUNDLED, ModelCard
from uavmap.detection.conversion import card_of
from uavmap.detection.detector import Detector, open_detector
from uavmap.detection.trial import quickened
from uavmap.errors import InputError
from uavmap.evaluation.classes import match_classes, renumber
from uavmap.evaluation.comparison import name_groups
from uavmap.evaluation.cost import detector_cost
from uavmap.evaluation.looking import look_at, measure_latency, picture_of
from uavmap.evaluation.scores import Found, Scores, score
from uavmap.evaluation.selection import Selection, select
from uavmap.evaluation.stored import read_stored
from uavmap.parallel import Mapper, serial
from uavmap.training.formats.supplied import SPLITS, Supplied, read_supplied
from uavmap.training.labelled import median_object_px
from uavmap.training.lineage import Seen, count_seen

OFF_SCALE = 1.4


@dataclass(frozen=True)
class Settings:
    split: str | None = None
    threshold: float | None = None
    scale: float | None = None
    most_boxes: int | None = None
    device: str = "auto"
    precision: str = "auto"

    def __post_init__(self) -> None:
        if self.split not in (None, "all", *SPLITS):
            raise InputError(f"There is no split `{self.split}`. Give one of {', '.join(SPLITS)} or all.")
        if self.most_boxes is not None and self.most_boxes < 1:
            raise InputError(f"--max-boxes is {self.most_boxes}; give 1 or more.")


@dataclass(frozen=True, eq=False)
class Result:
    name: str
    group: str
    threshold: float
    found: list[Found]
    scores: Scores
    seen: Seen | None = None
    scale: float | None = None
    whole: Scores | None = None
    """None for stored detections, and where every image fits one tile."""
    cost: dict[str, float | str] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Evaluation:
    supplied: Supplied
    chosen: Selection
    settings: Settings
    results: list[Result]
    warnings: list[str]


def evaluate(
    data: Path | str,
    models: Sequence[Path | str] = (),
    detections: Sequence[Path | str] = (),
    settings: Settings = Settings(),
    mapper: Mapper = serial,
) -> Evaluation:
    """With neither models nor detections, of the bundled starter."""
    weights = list(map(Path, models if models or detections else [BUNDLED]))
    box_files, supplied = list(map(Path, detections)), read_supplied(Path(data))
    detectors = [open_detector(model, settings.device, settings.precision) for model in weights]
    keys = [detector.fingerprint for detector in detectors] + [str(path.resolve()) for path in box_files]
    if repeats := [path for path, key in zip([*weights, *box_files], keys, strict=True) if keys.count(key) > 1]:
        raise InputError(f"{repeats[0]} and {repeats[1]} are the same, and would pass for two seeds. Give one of them.")
    cards = [card_of(model) for model in weights]
    cards += [None] * len(box_files)
    names = _short_names([*weights, *box_files])
    groups = name_groups(names, cards)
    for index, (model, card) in enumerate(zip(weights, cards, strict=False)):
        # An export is not another seed of its model.
        groups[index] += " as ONNX" if card and model.suffix.lower() == ".onnx" else ""
    chosen = select(supplied, cards, settings.split)
    warnings = [*supplied.warnings, *chosen.warnings, *_shared_seeds(groups, cards)]
    scored = partial(score, images=chosen.images, class_names=supplied.class_names, most_boxes=settings.most_boxes)

    # Whatever can be refused is refused before any model runs.
    matched = [match_classes(own.class_names, supplied, name) for own, name in zip(detectors, names, strict=False)]
    stored = [read_stored(path, supplied, chosen) for path in box_files]
    warnings += [note for _, notes in (*matched, *stored) for note in notes]

    results = []
    for detector, (class_of, _), card, name, group in zip(detectors, matched, cards, names, groups, strict=False):
        detector = detector if settings.threshold is None else replace(detector, threshold=settings.threshold)
        scale, seen = settings.scale or detector.image_scale, count_seen(card, chosen.images)
        detector = quickened(detector, [partial(picture_of, image, scale) for image in chosen.images], mapper)
        looked = list(mapper(partial(look_at, detector, scale), chosen.images, name))
        tiled, whole = (
            [Found(renumber(own.candidates, class_of), renumber(own.kept, class_of)) for own in passes]
            for passes in ([own.tiled for own in looked], [own.whole or own.tiled for own in looked])
        )
        how = {"device": detector.device, "numbers": detector.numbers}
        cost = detector_cost(detector) | measure_latency(detector, scale, chosen.images[0]) | how
        whole_scores = scored(whole) if any(own.whole for own in looked) else None
        results.append(Result(name, group, detector.threshold, tiled, scored(tiled), seen, scale, whole_scores, cost))
        warnings += _model_cautions(name, detector, scale, seen, chosen)
    threshold = settings.threshold or 0
    for (boxes, _), name, group in zip(stored, names[len(weights) :], groups[len(weights) :], strict=True):
        found = [Found(own, own[own.score >= threshold]) for own in boxes]
        results.append(Result(name, group, threshold, found, scored(found)))
    return Evaluation(supplied, chosen, settings, results, warnings)


def _short_names(paths: Sequence[Path]) -> list[str]:
    """The stems, or as much of the paths as tells them apart: ultralytics calls every model weights/best.pt."""
    paths = [path.resolve() for path in paths]
    # On two drives, not even the root is shared.
    columns = zip(*(path.parent.parts for path in paths), strict=False)
    shared = len(list(takewhile(lambda parts: len(set(parts)) == 1, columns)))
    tails = [PurePosixPath(*path.parts[shared:]) for path in paths]
    options = (
        [path.stem if path.is_file() else path.name for path in paths],
        [str(tail.with_suffix("")).removesuffix("/weights/best") for tail in tails],
        list(map(str, tails)),
    )
    return next(names for names in options if len(set(names)) == len(names))


def _shared_seeds(groups: Sequence[str], cards: Sequence[ModelCard | None]) -> Iterator[str]:
    seeds = Counter((group, card.provenance.get("seed")) for group, card in zip(groups, cards, strict=True) if card)
    for (group, seed), count in seeds.items():
        if count > 1 and seed is not None:
            yield f"{count} models of {group} share seed {seed}, so their deviation is not that between seeds."


def _model_cautions(name: str, detector: Detector, scale: float, seen: Seen | None, chosen: Selection) -> Iterator[str]:
    if seen and seen.trained_on:
        yield f"{name} was trained on {seen.trained_on} of these images, so its figures are too good."
    object_px = median_object_px(chosen.images)
    if detector.object_px and not 1 / OFF_SCALE < object_px * scale / detector.object_px < OFF_SCALE:
        yield (
            f"{name} looks for objects of about {detector.object_px / scale:.0f} px, and these are {object_px:.0f} px. "
            f"Try --scale {detector.object_px / object_px:.2g}."
        )
