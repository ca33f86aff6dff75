"""One tree's photo. It has one mark for each flower that was counted."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from uavmap.counting.counts import Counts
from uavmap.counting.views import rows_by

PHOTOS = "photos"
SIDE_RANGE_PX = (560, 1400)
TARGET_PX = 26
QUALITY = 65
ON_TREE_RGB, FALLEN_RGB = (60, 235, 255), (255, 120, 220)
DIMMED = 0.55


@dataclass(frozen=True, eq=False)
class Flowers:
    xyz_m: np.ndarray
    size_m: np.ndarray
    fallen: np.ndarray


def photo_path(folder: Path, tree: int) -> Path:
    """Named for the tree's line of the table, as an ID may be no file's name."""
    return folder / f"{tree + 1}.jpg"


def flowers_by_tree(counts: Counts) -> Callable[[int], Flowers]:
    kinds = [
        (points.xyz_m, points.size_m, counts.is_target[points.class_id], rows_by(points.tree), fallen)
        for points, fallen in ((counts.inflorescences, False), (counts.fallen_points, True))
        if points is not None and points.size_m is not None
    ]

    def flowers_of(tree: int) -> Flowers:
        parts = []
        for xyz_m, size_m, wanted, rows_of, fallen in kinds:
            rows = rows_of.get(tree, np.empty(0, int))
            rows = rows[wanted[rows]]
            parts.append((xyz_m[rows], size_m[rows], np.full(len(rows), fallen)))
        return Flowers(*map(np.concatenate, zip(*parts, strict=True)))

    return flowers_of


def write_photo(
    path: Path,
    rgb: np.ndarray,
    crown_px: np.ndarray,
    marks_px: np.ndarray,
    boxed: np.ndarray,
    fallen: np.ndarray,
    target_px: float,
) -> None:
    """`crown_px` are points round the crown, and `marks_px` xyxy. A mark that is not `boxed` is drawn as a ring."""
    points_px = np.vstack([crown_px, marks_px.reshape(-1, 2)])
    points_px = points_px[np.isfinite(points_px).all(1)].clip(0, rgb.shape[1::-1])
    low_px, high_px = points_px.min(0), points_px.max(0)
    extent_px = np.max(high_px - low_px) + 1.5 * target_px
    side_px = int(np.clip(extent_px * min(TARGET_PX / target_px, 1.5), *SIDE_RANGE_PX))
    zoom = side_px / extent_px
    corner_px = np.minimum((low_px + high_px - extent_px) / 2, np.array(rgb.shape[1::-1]) - extent_px).clip(0)
    matrix = np.column_stack([zoom * np.eye(2), zoom * (0.5 - corner_px) - 0.5])
    photo = cv2.warpAffine(rgb, matrix, (side_px, side_px), flags=cv2.INTER_LINEAR)

    # Neighbours are dimmed, or their unmarked flowers would look like misses.
    light: np.ndarray = np.full((side_px // 4, side_px // 4), round(255 * DIMMED), np.uint8)
    cv2.fillConvexPoly(light, cv2.convexHull((zoom * (points_px - corner_px) / 4).astype(np.int32)), 255)
    light = cv2.resize(cv2.blur(cv2.dilate(light, np.ones((5, 5))), (3, 3)), (side_px, side_px))
    photo = cv2.multiply(photo, cv2.cvtColor(light, cv2.COLOR_GRAY2RGB), scale=1 / 255)

    marks = np.nan_to_num(zoom * (marks_px - np.tile(corner_px, 2)), nan=-99).astype(int).tolist()
    for (left, top, right, bottom), is_box, is_fallen in zip(marks, boxed, fallen, strict=True):
        colour = FALLEN_RGB if is_fallen else ON_TREE_RGB
        if is_box:
            cv2.rectangle(photo, (left, top), (right, bottom), colour)
        else:
            centre, radius = ((left + right) // 2, (top + bottom) // 2), max(3, (right - left) // 2)
            cv2.circle(photo, centre, radius, colour, 1, cv2.LINE_AA)
    options = [
        cv2.IMWRITE_JPEG_QUALITY,
        QUALITY,
        cv2.IMWRITE_JPEG_SAMPLING_FACTOR,
        cv2.IMWRITE_JPEG_SAMPLING_FACTOR_444,
    ]
    path.write_bytes(cv2.imencode(".jpg", cv2.cvtColor(photo, cv2.COLOR_RGB2BGR), options)[1].tobytes())


def squares_px(centre_px: np.ndarray, size_px: np.ndarray) -> np.ndarray:
    return np.hstack([centre_px - size_px[:, None] / 2, centre_px + size_px[:, None] / 2])
