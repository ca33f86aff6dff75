"""Runs a model over labelled images: in tiles, and shrunk whole into a single tile."""

import math
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from uavmap.detection.boxes import Boxes
from uavmap.detection.detector import Detector, network_of
from uavmap.detection.picture import Picture
from uavmap.detection.tiling import Network, detect
from uavmap.evaluation.scores import Found
from uavmap.training.labelled import Labelled

LOWEST_SCORE = 0.01
TIMED_RUNS = 7


@dataclass(frozen=True)
class Looked:
    tiled: Found
    whole: Found | None
    """None where the image fits one tile as it is."""


def picture_of(image: Labelled, scale: float) -> Picture:
    return Picture(image.read(scale)[0])


def look_at(detector: Detector, scale: float, image: Labelled) -> Looked:
    network = _lenient(detector)
    tiled = _find(network, image, scale)
    fitting = one_tile_scale(network, image.size_px)
    return Looked(tiled, _find(replace(network, most_boxes=math.inf), image, fitting) if fitting < scale else None)


def one_tile_scale(network: Network, size_px: tuple[int, int]) -> float:
    return min(network.widths_px[-1] / size_px[0], network.heights_px[-1] / size_px[1])


def measure_latency(detector: Detector, scale: float, image: Labelled) -> dict[str, float]:
    """Medians in milliseconds, after a warm-up: the network on one full tile, and the image from file to boxes."""
    network = network_of(detector)
    rgb = image.read(scale)[0]
    rows, cols = np.arange(network.heights_px[-1]) % rgb.shape[0], np.arange(network.widths_px[-1]) % rgb.shape[1]
    tile = rgb[np.ix_(rows, cols)]
    jobs = {
        "tile_ms": (TIMED_RUNS, lambda: network.look([tile])),
        "image_ms": (3, lambda: detect(network, image.read(scale)[0])),
    }
    figures: dict[str, float] = {"tile_px": max(tile.shape[:2])}
    for name, (runs, job) in jobs.items():
        seconds = []
        for _ in range(runs + 1):
            start_s = time.perf_counter()
            job()
            seconds.append(time.perf_counter() - start_s)
        figures[name] = 1000 * float(np.median(seconds[1:]))
    return figures


def _lenient(detector: Detector) -> Network:
    network = network_of(replace(detector, threshold=min(LOWEST_SCORE, detector.threshold)))
    return replace(network, sure_score=detector.threshold)


def _find(network: Network, image: Labelled, scale: float) -> Found:
    """The network runs once. Its sure boxes are merged by themselves too, which gives just what `detect` would."""
    rgb = image.read(scale)[0]
    rounds = []

    def record(tiles: Sequence[np.ndarray]) -> list[Boxes]:
        rounds.append(network.look(tiles))
        return rounds[-1]

    def replay(tiles: Sequence[np.ndarray]) -> list[Boxes]:
        return [boxes[boxes.score >= network.sure_score] for boxes in rounds.pop(0)]

    passes = [detect(replace(network, look=look), rgb) for look in (record, replay)]
    return Found(*(boxes.resized(rgb.shape[1::-1], image.size_px) for boxes in passes))
