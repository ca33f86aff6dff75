"""Which frames to compare, and the features that each pair shares."""

from dataclasses import dataclass

import cv2
import numpy as np
from scipy.spatial import Delaunay, KDTree
from scipy.spatial.transform import Rotation

from uavmap.cameras.features import FrameStore, feature_pixel_px
from uavmap.cameras.priors import NADIR
from uavmap.frames.frame import Frame

NEAREST_FRAMES = 7
DISTANCE_RATIO = 0.85
FEWEST_MATCHES = 12
PARALLAX = 0.15
"""How far, in focal lengths, the height of trees may move a feature from where flat ground would put it."""
EPIPOLAR_PX = 2.0


@dataclass(frozen=True, eq=False)
class View:
    index: int
    frame: Frame
    down: np.ndarray


@dataclass(frozen=True, eq=False)
class Link:
    """Two frames that show the same ground. On their level planes, second ≈ turn × first + shift."""

    frames: tuple[int, int]
    features: np.ndarray
    """(m, 2): each match's feature in the two frames."""
    turn: complex
    shift: complex


def choose_pairs(xy_m: np.ndarray) -> np.ndarray:
    """(k, 2), lower index first. The triangulation reaches the next strip however dense the frames are along one."""
    nearest = KDTree(xy_m).query(xy_m, min(NEAREST_FRAMES + 1, len(xy_m)))[1]
    pairs = [np.column_stack([np.repeat(np.arange(len(xy_m)), nearest.shape[1]), nearest.ravel()])]
    if len(xy_m) > NEAREST_FRAMES + 1:
        triangles = Delaunay(xy_m - xy_m.mean(0), qhull_options="QJ").simplices
        pairs += [triangles[:, edge] for edge in ([0, 1], [1, 2], [2, 0])]
    unique = np.unique(np.sort(np.concatenate(pairs), axis=1), axis=0)
    return unique[unique[:, 0] != unique[:, 1]]


def levelling(down: np.ndarray) -> np.ndarray:
    """The least rotation from a camera to one that looks straight down."""
    return Rotation.align_vectors(NADIR, down)[0].as_matrix()


def match_views(store: FrameStore, views: tuple[View, list[View]]) -> list[Link]:
    first, others = views
    plane, descriptors = _load(store, first)
    tolerance = EPIPOLAR_PX * feature_pixel_px(first.frame.lens.size_px) / first.frame.lens.focal_px
    links = []
    for second in others:
        other_plane, other_descriptors = _load(store, second)
        matches = _best_matches(descriptors, other_descriptors)
        verified = _verify(plane[matches[:, 0]], other_plane[matches[:, 1]], tolerance)
        if verified:
            kept, turn, shift = verified
            links.append(Link((first.index, second.index), matches[kept], turn, shift))
    return links


def _load(store: FrameStore, view: View) -> tuple[np.ndarray, np.ndarray]:
    """Features on the level plane (x right, y up, one focal length below the camera) and their RootSIFT."""
    xy_px, descriptors = store.features(view.frame)
    rays = view.frame.lens.pixel_to_camera(xy_px) @ levelling(view.down).T
    counts = descriptors.astype(np.float32)
    return rays[:, :2] / np.maximum(rays[:, 2:], 0.1) * (1, -1), np.sqrt(counts / (counts.sum(1, keepdims=True) + 1))


def _best_matches(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    if min(len(first), len(second)) < FEWEST_MATCHES:
        return np.empty((0, 2), int)
    similarity = first @ second.T
    rows, best = np.arange(len(first)), similarity.argmax(1)
    best_similarity = similarity[rows, best]
    similarity[rows, best] = 0
    # For unit vectors, the squared distance is 2 - 2 × similarity.
    distinct = np.flatnonzero(1 - best_similarity < DISTANCE_RATIO**2 * (1 - similarity.max(1)))
    distinct = distinct[np.argsort(-best_similarity[distinct])]
    distinct = distinct[np.sort(np.unique(best[distinct], return_index=True)[1])]
    return np.column_stack([distinct, best[distinct]])


def _verify(first: np.ndarray, second: np.ndarray, tolerance: float) -> tuple[np.ndarray, complex, complex] | None:
    """Two points fix a similarity, so it finds the few true matches among many; the epipolar test then is strict."""
    if len(first) < FEWEST_MATCHES:
        return None
    similarity, _ = cv2.estimateAffinePartial2D(first, second, ransacReprojThreshold=PARALLAX / 5)
    if similarity is None:
        return None
    turn, shift = complex(*similarity[:, 0]), complex(*similarity[:, 2])
    near = np.flatnonzero(np.linalg.norm(first @ similarity[:, :2].T + similarity[:, 2] - second, axis=1) < PARALLAX)
    if not 0.4 < abs(turn) < 2.5 or len(near) < FEWEST_MATCHES:
        return None
    _, agrees = cv2.findEssentialMat(first[near], second[near], np.eye(3), cv2.USAC_FAST, 0.999, tolerance, 200)
    kept = near[:0] if agrees is None else near[agrees.ravel() > 0]
    # SIFT gives one point several orientations, and those are not separate evidence.
    kept = kept[np.unique(first[kept], axis=0, return_index=True)[1]]
    return (kept, turn, shift) if len(kept) >= FEWEST_MATCHES else None
