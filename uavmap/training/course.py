"""Spends a training's time: on the model itself, and on the trial networks that set its threshold from few labels."""

import math
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass

from uavmap.detection.networks.base import DetectionNetwork
from uavmap.detection.tiling import SAME_OBJECT_IOU
from uavmap.training.calibration import Findings, Judge, Verdict
from uavmap.training.crops import Crops
from uavmap.training.loop import Trainer
from uavmap.training.resuming import Checkpoints
from uavmap.training.samples import Sample
from uavmap.training.schedules import Schedule

FOLDS = 3
TRIALS_SHARE = 0.55
"""Of the time, for all the trial networks."""
JUDGING_SHARE, TRIAL_JUDGING_SHARE = 0.1, 0.4
"""The most of a network's time that is kept for judging it."""
JUDGING_COST, JUDGING_START = 1.5, 40
"""In the time of training on one crop: for each crop that is judged, in f32 and padded tiles, and for setting out."""
FEWEST_EPOCH_CROPS = 64
REVIEWED_SAMPLES = 16
SAVING_SHARE = 0.02
"""Of the time, to write the model and leave."""

Clock = Callable[[], float]
Report = Callable[[float], None]


@dataclass(frozen=True)
class Outcome:
    crops: int
    epochs: float
    same_iou: float
    verdict: Verdict | None


@dataclass(frozen=True)
class Course:
    folds: list[list[Sample]]
    """All are trained on. With several, each is also judged by a trial network that learnt from the others."""
    held_out: list[Sample]
    schedule: Schedule
    judge: Judge
    seed: int
    clock: Clock
    report: Report

    def run(self, network: DetectionNetwork, checkpoints: Checkpoints, start_s: float, budget_s: float) -> Outcome:
        """Trains `network` in place. The trials come last, so that a checkpoint need not hold them."""
        samples = [sample for fold in self.folds for sample in fold]
        untrained = deepcopy(network) if len(self.folds) > 1 else None
        share = 1 - TRIALS_SHARE if untrained else 1
        trainer = self._trainer(network, samples)
        if checkpoints.settings.resume:
            checkpoints.restore(trainer)
        tally, fit_start_s, epoch_crops = trainer.tally, self.clock(), self._epoch_crops(samples)
        left_s = budget_s if checkpoints.settings.resume else start_s + (1 - SAVING_SHARE) * budget_s - fit_start_s
        deadline_s = fit_start_s + left_s * (1 - share * tally.done)
        own_deadline_s = fit_start_s + left_s * share * (1 - tally.done)

        # With nothing held out, training images cannot set a threshold, but they do show double boxes.
        unjudged = self.judge.fine_tuned and not self.held_out and not untrained
        judged = samples[:REVIEWED_SAMPLES] if unjudged else self.held_out
        self.report(share * tally.done)
        for spent_s in self._steps(trainer, samples, own_deadline_s, judged, JUDGING_SHARE):
            epoch, patience = int(tally.crops / epoch_crops), self.schedule.patience
            if patience and self.held_out and epoch > tally.judged_epoch:
                verdict = self.judge.weigh(self.judge.look(network, self.held_out))
                trainer.note_score(verdict.accuracy.f1 if verdict else 0, epoch)
                if epoch - tally.best_epoch >= patience:
                    break
            if tally.done < 1:
                checkpoints.save_if_due(trainer, spent_s)
                self.report(share * tally.done)
        if trainer.best:
            network.load_state_dict(trainer.best)
        findings = self.judge.look(network, judged, self._past(own_deadline_s))
        if untrained:
            findings += self._trials(untrained, deadline_s)
        self.report(1)
        verdict = self.judge.weigh(findings)
        same_iou = verdict.same_iou if verdict else SAME_OBJECT_IOU
        return Outcome(tally.crops, tally.crops / epoch_crops, same_iou, None if unjudged else verdict)

    def _trials(self, untrained: DetectionNetwork, deadline_s: float) -> Iterator[Findings]:
        for index, fold in enumerate(self.folds):
            now_s = self.clock()
            own_deadline_s = now_s + (deadline_s - now_s) / (len(self.folds) - index)
            others = [sample for other in self.folds if other is not fold for sample in other]
            trainer = self._trainer(deepcopy(untrained), others)
            for _ in self._steps(trainer, others, own_deadline_s, fold, TRIAL_JUDGING_SHARE):
                self.report(1 - TRIALS_SHARE * (1 - (index + min(trainer.tally.done, 1)) / len(self.folds)))
            yield from self.judge.look(trainer.network, fold, self._past(own_deadline_s))

    def _past(self, deadline_s: float) -> Callable[[], bool]:
        return lambda: self.clock() > deadline_s

    def _trainer(self, network: DetectionNetwork, samples: Sequence[Sample]) -> Trainer:
        crops = Crops(samples, self.seed, self.schedule.crop_px, self.schedule.augmentations)
        return Trainer(network, crops, self.schedule, self.judge.device)

    def _steps(
        self, trainer: Trainer, samples: Sequence[Sample], deadline_s: float, judged: Sequence[Sample], share: float
    ) -> Iterator[float]:
        """Gives the seconds spent after each step, and leaves up to `share` of the time to look at `judged`."""
        tally, start_s = trainer.tally, self.clock()
        earlier_crops, earlier_done = tally.crops, tally.done
        most_crops = (self.schedule.epochs or self.schedule.most_epochs or math.inf) * self._epoch_crops(samples)
        judged_crops = sum(math.prod(sample.size_px) for sample in judged) / self.schedule.crop_px**2
        while tally.done < 1:
            trainer.step()
            spent_s, by_clock = self.clock() - start_s, 0.0
            if not self.schedule.epochs:
                judging_s = spent_s / (tally.crops - earlier_crops) * (JUDGING_COST * judged_crops + JUDGING_START)
                allowed_s = max(deadline_s - start_s - judging_s, (deadline_s - start_s) * (1 - share), 1e-9)
                by_clock = earlier_done + (1 - earlier_done) * spent_s / allowed_s
            tally.done = max(tally.crops / most_crops, by_clock)
            yield spent_s

    def _epoch_crops(self, samples: Sequence[Sample]) -> float:
        return max(sum(sample.area_px for sample in samples) / self.schedule.crop_px**2, FEWEST_EPOCH_CROPS)
