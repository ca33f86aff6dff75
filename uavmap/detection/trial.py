"""Chooses the fewest bits in which a model still finds what it finds in f32, by a trial on the images at hand.

The sample depends on the list of images alone, so any number of workers, and a resumed run, choose alike.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial

import numpy as np
import shapely

from uavmap.detection.boxes import Boxes, overlap
from uavmap.detection.decoding import decode_own, logit
from uavmap.detection.detector import Detector, float_model, network_of
from uavmap.detection.int8 import can_round, levels_of, with_gauges
from uavmap.detection.openvino_runtime import OpenVinoRunner
from uavmap.detection.picture import Picture
from uavmap.detection.tiling import SAME_OBJECT_IOU, Tile, pixels_in, plan_tiles, tile_pixels, without_doubles
from uavmap.errors import InputError
from uavmap.parallel import Mapper, serial

LEAST_WORK_PX = 50e6
"""In all tiles. For less, the trial would cost more than int8 saves."""
SAMPLE_SHARE, MOST_SAMPLE_PX = 1 / 50, 40e6
PICTURES_A_ROUND, PX_A_PICTURE = 4, 1.5e6
ENOUGH_OBJECTS, FEWEST_OBJECTS = 150, 20
"""The sample grows until it holds enough, or has its share of the work. With too few, nothing is proved."""
MOST_DRIFT, MOST_SCATTER = 0.02, 0.06
"""As shares of the objects in f32: the change in their number, and the changes that cancel as well."""
SAME_PLACE_IOU = 0.7
LENIENCE = 0.2
"""Of the threshold, so that an object near it is compared by its two scores, and is not simply there or not."""

Reader = Callable[[], Picture]


@dataclass(frozen=True, eq=False)
class Sample:
    """Some tiles of one picture, and what the model makes of them in f32."""

    tiles: list[np.ndarray]
    boxes: list[Boxes]
    readings: list[tuple[np.ndarray, np.ndarray]]


def quickened(detector: Detector, pictures: Sequence[Reader], mapper: Mapper = serial) -> Detector:
    """For detecting in all of `pictures`, given in a fixed order. `mapper` should be local: jobs hold pixels."""
    if detector.precision != "auto" or detector.device != "cpu" or detector.numbers == "int8":
        return detector
    if not can_round(float_model(detector)):
        return detector
    lenient = replace(detector, threshold=LENIENCE * detector.threshold)
    samples = _sample(lenient, detector.threshold, pictures, mapper)
    _gauged.cache_clear()
    if not samples:
        return detector
    choices = [replace(detector, numbers="16-bit")]
    if _objects(samples, detector.threshold) >= FEWEST_OBJECTS:
        # Half of the pictures set the steps, so that the others show what unseen ones will lose.
        levels = levels_of([reading for sample in samples[::2] for reading in sample.readings])
        choices.insert(0, replace(detector, numbers="int8", levels=levels))
    exact = [boxes for sample in samples for boxes in sample.boxes]
    for choice in choices:
        look = partial(_look, replace(choice, threshold=lenient.threshold))
        try:
            found = [boxes for some in mapper(look, [sample.tiles for sample in samples], "trial") for boxes in some]
        except RuntimeError:  # OpenVINO has no kernel in so few bits for one of the layers
            continue
        drift, scatter = departure(exact, found, detector.threshold)
        if drift <= MOST_DRIFT and scatter <= MOST_SCATTER:
            return choice
    return replace(detector, numbers="f32")


def departure(exact: Sequence[Boxes], found: Sequence[Boxes], threshold: float) -> tuple[float, float]:
    """Drift and scatter, from each tile's candidates in f32 and in fewer bits."""
    total = net = gross = 0.0
    for pair in zip(exact, found, strict=True):
        before, after = (without_doubles(boxes, SAME_OBJECT_IOU) for boxes in pair)
        total, net = total + _presence(before, threshold).sum(), net + _presence(after, threshold).sum()
        gross += _lost(before, pair[1], threshold) + _lost(after, pair[0], threshold)
    return abs(net - total) / max(total, FEWEST_OBJECTS), gross / max(total, FEWEST_OBJECTS)


def _presence(boxes: Boxes, threshold: float) -> np.ndarray:
    """From 0 well under the threshold to 1 well over it. A sum of these is steadier than a count."""
    score = boxes.score.clip(1e-6, 1 - 1e-6)
    return 1 / (1 + np.exp(2 * (logit(threshold) - np.log(score / (1 - score)))))


def _lost(objects: Boxes, candidates: Boxes, threshold: float) -> float:
    """The presence that the objects lack among the candidates of their class and place."""
    outlines, rivals = shapely.box(*objects.xyxy_px.T), shapely.box(*candidates.xyxy_px.T)
    own, rival = shapely.STRtree(rivals).query(outlines)
    same = overlap(objects[own], candidates[rival])[1] > SAME_PLACE_IOU
    same &= objects.class_id[own] == candidates.class_id[rival]
    kept = np.zeros(len(objects))
    np.maximum.at(kept, own[same], _presence(candidates, threshold)[rival[same]])
    return float((_presence(objects, threshold) - kept).clip(0).sum())


def _objects(samples: Sequence[Sample], threshold: float) -> int:
    sure = (boxes[boxes.score >= threshold] for sample in samples for boxes in sample.boxes)
    return sum(len(without_doubles(boxes, SAME_OBJECT_IOU)) for boxes in sure)


def _sample(lenient: Detector, threshold: float, pictures: Sequence[Reader], mapper: Mapper) -> list[Sample]:
    """Empty if the work is too small to pay for it."""
    order = np.random.default_rng(0).permutation(len(pictures)).tolist()
    samples: list[Sample] = []
    sampled_px, works_px = 0, []
    for start in range(0, len(order), PICTURES_A_ROUND):
        jobs = [(index, pictures[index]) for index in order[start : start + PICTURES_A_ROUND]]
        drawn = list(mapper(partial(_draw_tiles, lenient), jobs, "trial"))
        works_px += [work_px for _, work_px in drawn]
        work_px = len(pictures) * np.mean(works_px)
        if work_px < LEAST_WORK_PX and not samples:
            return []
        tiles = [own for own, _ in drawn if own]
        samples += mapper(partial(_run_exactly, lenient), tiles, "trial")
        sampled_px += sum(tile[..., 0].size for own in tiles for tile in own)
        if _objects(samples, threshold) >= ENOUGH_OBJECTS or sampled_px >= min(SAMPLE_SHARE * work_px, MOST_SAMPLE_PX):
            break
    return samples


def _draw_tiles(detector: Detector, job: tuple[int, Reader]) -> tuple[list[np.ndarray], int]:
    """A few of a picture's tiles, and the pixels in all of them."""
    seed, read = job
    try:
        picture = read()
    except InputError:
        return [], 0  # the detection itself reports it
    tiles = plan_tiles(network_of(detector), picture.regions_px, np.array(picture.rgb.shape[1::-1]), roomy=True)
    drawn: list[Tile] = []
    for index in np.random.default_rng(seed).permutation(len(tiles)):
        if pixels_in(drawn) < PX_A_PICTURE:
            drawn.append(tiles[index])
    return [tile_pixels(tile, picture.rgb).copy() for tile in drawn], pixels_in(tiles)


def _run_exactly(lenient: Detector, tiles: list[np.ndarray]) -> Sample:
    boxes, readings = [], []
    for (*maps, peaks, means), tile in zip(_gauged(lenient).run(tiles), tiles, strict=True):
        boxes.append(decode_own(maps, tile.shape[1::-1], len(lenient.class_names), lenient.threshold))
        readings.append((peaks.copy(), means.copy()))
    return Sample(tiles, boxes, readings)


@lru_cache(maxsize=1)
def _gauged(detector: Detector) -> OpenVinoRunner:
    return OpenVinoRunner(with_gauges(float_model(detector)))


def _look(detector: Detector, tiles: list[np.ndarray]) -> list[Boxes]:
    return network_of(detector).look(tiles)
