"""One round: train on the labels, measure on the held-out trees, keep the better model, and count again."""

import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from uavmap.counting.checked import FEWEST_TREES, DetectorCheck
from uavmap.detection.card import BUNDLED, ModelCard
from uavmap.detection.detector import open_detector
from uavmap.detection.network import load_network, save_model
from uavmap.errors import InputError
from uavmap.outputs.survey import Survey
from uavmap.parallel import Result as Item
from uavmap.pipeline.progress import Progress
from uavmap.pipeline.rerun import recount
from uavmap.teaching import history
from uavmap.teaching.history import Result, Seen, TreeFigures
from uavmap.teaching.job import Options
from uavmap.teaching.labels import write_record
from uavmap.teaching.roles import is_counted
from uavmap.teaching.scoring import unbiased, unbiased_without_each
from uavmap.teaching.syllabus import Syllabus, count_marks
from uavmap.teaching.trial import Trial
from uavmap.training.dataset import Dataset
from uavmap.training.lineage import TREES_KEY
from uavmap.training.settings import Settings
from uavmap.training.train import train_on

Tell = Callable[..., None]
"""Takes fields of a `JobState`."""
LARGEST_LABEL_PX = 48
"""Finer frames are reduced to this before they are stored for training, which would reduce them anyway."""


class Stage:
    """A part of the progress bar."""

    def __init__(self, tell: Tell, name: str, start: float, end: float) -> None:
        self.tell, self.start, self.end = tell, start, end
        self.first: tuple[float, float] | None = None
        tell(stage=name, done=start, seconds_left=None)

    def report(self, done: float) -> None:
        self.tell(done=self.start + done * (self.end - self.start))

    def report_with_time(self, done: float) -> None:
        """At the pace since the first step, before which much is loaded."""
        self.report(done)
        if self.first and done > self.first[0] + 0.02:
            self.tell(seconds_left=(time.monotonic() - self.first[1]) * (1 - done) / (done - self.first[0]))
        elif done and not self.first:
            self.first = done, time.monotonic()


def teach(out: Path, options: Options, tell: Tell) -> Result:
    syllabus, number = Syllabus.read(out), history.next_number(out)
    run = syllabus.run
    if syllabus.roles.obstacle:
        raise InputError(syllabus.roles.obstacle)
    parent, model = history.starting_model(out, run), history.model_path(out, number)
    with TemporaryDirectory(prefix="uavmap-") as scratch:
        draft = Path(scratch, model.name)
        card, (marks, copies) = _train(syllabus, parent, draft, options, number, tell)

        stage, trial = Stage(tell, "Measuring on the held-out trees", 0.84, 0.93), Trial(syllabus)
        before = trial.score_present()
        detector = open_detector(draft, run.settings.device, run.settings.precision)
        thresholds, scores = trial.score_new(replace(detector, object_m=card.object_m), stage.report)
        others_choice, threshold = unbiased_without_each(scores), float(thresholds[unbiased(scores)])
        after = scores[np.arange(len(others_choice)), others_choice]

        seen = Seen(
            trained=history.seen_by(parent).trained + syllabus.training_spots,
            tuned=tuple(zip((crop.spot for crop in trial.crops), thresholds[others_choice].tolist(), strict=True)),
        )
        provenance = card.provenance | {TREES_KEY: seen.model_dump_json()}
        # Its images were scratch files, whose fingerprints would clear any set of having been trained on.
        card = card.model_copy(update={"threshold": threshold, "provenance": provenance, "trained_on": ()})
        tell(can_cancel=False)
        history.note_learnt(out, syllabus.training_spots)
        save_model(load_network(draft), card, model)

    kept = after.badness < before.badness
    error = (after if kept else before).figures().error_percent
    check = None if error is None else DetectorCheck("your labels", len(trial.sites), error)
    survey, limit = run.survey, run.survey.recipe.detector.most_error_percent
    if kept or (len(trial.sites) >= FEWEST_TREES and not run.source.is_blind):
        progress = _Recounting(Stage(tell, "Counting the flight again", 0.93, 1))
        trained = sorted(history.trees_of(run, seen.trained) if kept else syllabus.taught.trained)
        try:
            survey = recount(out, model if kept else None, check, progress, trained).survey
        except (InputError, OSError) as fault:
            raise InputError(f"The model is saved as {model}, but the flight was not counted again. {fault}") from fault

    result = Result(
        number=number,
        model=model.name,
        started_from=parent,
        kept=kept,
        detector=survey.detector,
        training_trees=len(syllabus.roles.training),
        marks=marks,
        copies=copies,
        threshold=threshold,
        before=before.figures(),
        after=after.figures(),
        trees=tuple(
            TreeFigures(name=site.name, marked=marked, before=earlier, after=now)
            for site, marked, earlier, now in zip(trial.sites, after.marked, before.counted, after.counted, strict=True)
        ),
        total_before=_total(run.survey),
        total_after=_total(survey),
        checked=bool(check and check.passes(limit)),
        standing=_standing(check, limit, syllabus.roles.more_to_check),
        warnings=tuple(_warnings(syllabus, options, marks, copies)),
    )
    write_record(result, model.with_suffix(".json"))
    return result


def _train(
    syllabus: Syllabus, parent: Path | None, model: Path, options: Options, seed: int, tell: Tell
) -> tuple[ModelCard, tuple[int, int]]:
    """The model's card, with the real size of its objects, and how many marks and copies it learnt from."""
    keys, run = syllabus.roles.training, syllabus.run
    sites, names = [syllabus.sites[key] for key in keys], syllabus.class_names(keys)
    sizes_m = [syllabus.crops[key].boxes().size_px * site.m_per_px for key, site in zip(keys, sites, strict=True)]
    frames_m_per_px = float(np.median([site.m_per_px for site in sites]))
    m_per_px = max(frames_m_per_px, float(np.median(np.concatenate(sizes_m))) / LARGEST_LABEL_PX)

    stage = Stage(tell, "Copying your marks into other frames" if options.copies else "Preparing", 0.02, 0.08)
    images = syllabus.write_images(keys, names, model.parent, m_per_px, options.copies, stage.report)
    stage = Stage(tell, "Training", 0.08, 0.84)
    settings = Settings(minutes=options.minutes, weights=parent or BUNDLED, seed=seed, device=run.settings.device)
    clock = time.process_time if options.cpu_clock else time.monotonic
    dataset = Dataset(names, images, [])
    card = train_on(dataset, model, settings, stage.report_with_time, clock, data_name=run.survey.name).card
    scales = {
        "object_m": card.object_px / card.image_scale * m_per_px,
        "image_scale": card.image_scale * frames_m_per_px / m_per_px,
    }
    return card.model_copy(update=scales), count_marks(images)


class _Recounting(Progress):
    def __init__(self, stage: Stage) -> None:
        super().__init__(quiet=True)
        self._stage, self._done = stage, 0.0

    def track(self, results: Iterator[Item], total: int, label: str) -> Iterator[Item]:
        """Each step takes half of what is left of the bar, as their number is not known."""
        start = self._done
        for index, result in enumerate(results):
            self._done = start + (1 - start) / 2 * (index + 1) / total
            self._stage.report(self._done)
            yield result


def _total(survey: Survey) -> int | None:
    return int(np.nansum(survey.counts.count)) if survey.counts.trees_by_status["counted"] else None


def _standing(check: DetectorCheck | None, limit_percent: float, more: int) -> str:
    if check is None or check.trees < FEWEST_TREES:
        return (
            f"So few trees give only a rough figure. The detector counts as checked after {FEWEST_TREES} held-out "
            f"trees: label {max(more, 1)} more, and train again."
        )
    figure = f"its error on {check.trees} held-out trees is {check.error_percent:.1f}%"
    if check.passes(limit_percent):
        return f"The detector is checked: {figure}, within the recipe's {limit_percent:g}%."
    return (
        f"The detector is not checked: {figure}, above the recipe's {limit_percent:g}%. "
        "Look over your marks, label more trees, and train again."
    )


def _warnings(syllabus: Syllabus, options: Options, marks: int, copies: int) -> Iterator[str]:
    if options.copies and copies < marks:
        yield "Few of your marks were found again in other frames. The usual causes are wind and thin overlap."
    held_out = [syllabus.crops[key] for key in syllabus.roles.held_out]
    if (accepted := sum(bool(crop.marks and crop.suggested_by) for crop in held_out)) > len(held_out) / 2:
        yield (
            f"On {accepted} of the held-out trees you changed none of the detector's marks. "
            "The figures hold only if you looked each one over."
        )
    names = syllabus.class_names(list(syllabus.crops))
    if unlearnt := [name for name in names if name not in syllabus.class_names(syllabus.roles.training)]:
        yield f"Only held-out trees have marks of {', '.join(unlearnt)}, so it was not learnt. Mark more of it."
    if uncounted := [name for name in names if not is_counted(name, syllabus.run.survey.recipe.target)]:
        yield f"The recipe does not count {', '.join(uncounted)}. To have it counted, list it in target.classes."
