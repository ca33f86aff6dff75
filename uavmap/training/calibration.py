"""Chooses the score threshold on images that a network did not learn from, and says how well the model does there."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from scipy.spatial import KDTree
from scipy.special import logit

from uavmap.detection.boxes import Boxes
from uavmap.detection.decoding import decode_own
from uavmap.detection.tiling import SAME_OBJECT_IOU, detect, own_network, without_doubles
from uavmap.training.samples import Sample

if TYPE_CHECKING:
    from uavmap.detection.networks.base import DetectionNetwork

LOWEST_THRESHOLD = 0.02
USUAL_F1S, USUAL_THRESHOLDS = (0.7, 0.92), (0.23, 0.45)
"""Where a fine-tuned starter's totals come out right on new photos: the better it does, the surer its scores."""
USUAL_SPREAD = 0.35
"""How that varies between sets, in logits."""
DEGREES_OF_FREEDOM = 3
STRICT_IOU, LEAST_GAIN = 0.3, 0.005
"""Rough labels teach two boxes for one object, which only a strict overlap removes. It is used unless it costs F1."""
OBJECT_NOISE, IMAGE_NOISE = 0.67, 0.12
"""The chance error of a total, as a share of it, times the root of the number of objects and of images."""


@dataclass(frozen=True)
class Accuracy:
    true: int
    found: int
    matched: int

    @property
    def f1(self) -> float:
        return 2 * self.matched / max(1, self.true + self.found)


@dataclass(frozen=True)
class Verdict:
    threshold: float
    same_iou: float
    accuracy: Accuracy


class Findings(NamedTuple):
    """In one image that the network did not learn from."""

    found: Boxes
    true: Boxes
    image: str


@dataclass(frozen=True)
class Judge:
    object_px: float
    tile_px: int | None
    device: str
    fine_tuned: bool

    def look(
        self, network: "DetectionNetwork", samples: Sequence[Sample], out_of_time: Callable[[], bool] = lambda: False
    ) -> list[Findings]:
        """At the reviewed parts of as many samples as there is time for, in the tiles that `detect` uses."""
        from uavmap.detection.torch_runtime import TorchRunner

        decode = partial(decode_own, classes=network.head.nc, threshold=LOWEST_THRESHOLD)
        tiled = own_network(TorchRunner(network, self.device, decode), self.object_px, self.tile_px)
        findings = []
        for sample in samples:
            findings.append(Findings(sample.scored(detect(tiled, sample.rgb())), sample.boxes, sample.image))
            if out_of_time():
                break
        return findings

    def weigh(self, findings: Sequence[Findings]) -> Verdict | None:
        """None if they hold no objects."""
        found, true = [one.found for one in findings], [one.true for one in findings]
        if not any(map(len, true)):
            return None
        verdict = self._balanced(found, true, SAME_OBJECT_IOU)
        if not self.fine_tuned:
            return verdict
        thinned = [without_doubles(boxes, STRICT_IOU) for boxes in found]
        if (strict := self._balanced(thinned, true, STRICT_IOU)).accuracy.f1 > verdict.accuracy.f1 - LEAST_GAIN:
            found, verdict = thinned, strict
        usual = float(np.interp(verdict.accuracy.f1, USUAL_F1S, USUAL_THRESHOLDS))
        threshold = likeliest_threshold(found, true, len({one.image for one in findings}), usual)
        return Verdict(threshold, verdict.same_iou, measure(found, true, threshold, self.object_px))

    def _balanced(self, found: Sequence[Boxes], true: Sequence[Boxes], same_iou: float) -> Verdict:
        threshold = unbiased_threshold(found, true)
        return Verdict(threshold, same_iou, measure(found, true, threshold, self.object_px))


def unbiased_threshold(found: Sequence[Boxes], true: Sequence[Boxes]) -> float:
    """The score at which false boxes make up for missed objects, so that the total comes out right."""
    scores = np.sort(Boxes.join(found).score)[::-1]
    count = sum(map(len, true))
    if len(scores) <= count:
        return LOWEST_THRESHOLD
    return float(min(scores[count - 1 : count + 1].mean(), 0.99))


def likeliest_threshold(found: Sequence[Boxes], true: Sequence[Boxes], images: int, usual: float) -> float:
    """The unbiased threshold, drawn towards the usual one as far as so few objects and images leave it in doubt.

    Strips of the training images are easier than new photos, and alone would set it too high.
    """
    thresholds, count = np.linspace(LOWEST_THRESHOLD, 0.98, 481), sum(map(len, true))
    scores = np.sort(Boxes.join(found).score)
    totals = np.maximum(len(scores) - np.searchsorted(scores, thresholds), 0.5)
    misfit = np.log(totals / count) ** 2 / (OBJECT_NOISE**2 / count + IMAGE_NOISE**2 / images)
    # Student's tails: a few unusual photos can put the total far out, and must not drag the threshold with them.
    misfit = (DEGREES_OF_FREEDOM + 1) * np.log1p(misfit / DEGREES_OF_FREEDOM)
    surprise = ((logit(thresholds) - logit(usual)) / USUAL_SPREAD) ** 2
    return float(thresholds[(misfit + surprise).argmin()])


def measure(found: Sequence[Boxes], true: Sequence[Boxes], threshold: float, object_px: float) -> Accuracy:
    kept = [boxes[boxes.score >= threshold] for boxes in found]
    matched = sum(int(is_met(*pair, object_px).sum()) for pair in zip(kept, true, strict=True))
    return Accuracy(sum(map(len, true)), sum(map(len, kept)), matched)


def is_met(found: Boxes, true: Boxes, object_px: float) -> np.ndarray:
    """For each object. Surest first, a box takes the nearest free one of its class within half `object_px`."""
    met = np.zeros(len(true), bool)
    centres_px, true_px = found.centre_px, true.centre_px
    nearby = KDTree(true_px).query_ball_point(centres_px, object_px / 2)
    for index in np.argsort(-found.score):
        if options := [at for at in nearby[index] if not met[at] and true.class_id[at] == found.class_id[index]]:
            met[options[np.linalg.norm(true_px[options] - centres_px[index], axis=1).argmin()]] = True
    return met
