"""What an imperfect detector would make of a frame."""

import numpy as np

from uavmap.detection.boxes import Boxes
from uavmap.simulation.render import Picture

BOX_ERROR = 0.06
"""Of each edge, as a share of the box's size."""


def imperfect_boxes(
    picture: Picture, panicle_ids: np.ndarray, recall: float, precision: float, rng: np.random.Generator
) -> Boxes:
    """Some panicles are harder to find than others, in every view. False boxes fall on leaves."""
    difficulty = panicle_ids * np.sqrt(2) % 1
    missed = 1 - recall + min(recall, 1 - recall) * (2 * difficulty - 1)
    found = picture.boxes[rng.random(len(difficulty)) >= missed]
    edges_px = found.xyxy_px + rng.normal(0, BOX_ERROR, (len(found), 4)) * found.size_px[:, None]

    false = rng.poisson(len(found) * (1 / precision - 1)) if len(picture.foliage_px) else 0
    centres_px = rng.choice(picture.foliage_px, false) + rng.uniform(-8, 8, (false, 2))
    half_px = rng.choice(found.size_px, (false, 1)) * rng.uniform(0.35, 0.55, (false, 2))
    xyxy_px = np.vstack([edges_px, np.hstack([centres_px - half_px, centres_px + half_px])])
    xyxy_px = np.clip(xyxy_px, 0, np.tile(picture.light.shape[1::-1], 2))
    score = 0.25 + 0.75 * np.concatenate([rng.beta(5, 2.2, len(found)), rng.beta(1.6, 3.5, false)])
    boxes = Boxes(xyxy_px, score, np.zeros(len(score), int))
    best_first = np.argsort(-score)
    return boxes[best_first[boxes.size_px[best_first] > 1]]
