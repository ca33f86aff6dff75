"""A detector's boxes in the views that are counted."""

import io
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial
from pathlib import Path

import numpy as np

from uavmap.cameras.camera import Camera
from uavmap.cameras.features import FrameStore
from uavmap.counting.tree import LENIENT
from uavmap.counting.views import Views, rows_by
from uavmap.detection.boxes import Boxes
from uavmap.detection.detector import Detector, detect_frame, picture_for
from uavmap.detection.picture import Picture
from uavmap.detection.trial import quickened
from uavmap.disk import write_whole
from uavmap.parallel import Mapper, serial
from uavmap.pipeline.workshop import Workshop

FRAMES_HELD = 200


@dataclass(frozen=True, eq=False)
class Search:
    """Of one frame. It is resampled so that the target has the size that the model learned; only crowns are tiled."""

    path: Path
    scale: float
    regions_px: np.ndarray
    size_px: tuple[int, int]
    preview: Path | None

    def run(self, detector: Detector) -> Boxes:
        return detect_frame(detector, **vars(self))

    def picture(self, detector: Detector) -> Picture:
        return picture_for(detector, **vars(self))


def plan_searches(
    detector: Detector, cameras: Sequence[Camera], views: Views, target_m: float, store: FrameStore | None
) -> dict[str, Search]:
    """By frame name, in the cameras' order."""
    searches = {}
    for camera, rows in rows_by(views.camera).items():
        frame, scale = cameras[camera].frame, detector.scale_for(target_m, float(np.median(views.m_per_px[rows])))
        size_px, preview = (frame.lens.width_px, frame.lens.height_px), store.preview_path(frame) if store else None
        searches[frame.name] = Search(frame.path, scale, views.region_px[rows], size_px, preview)
    return searches


def detect_views(
    detector: Detector,
    cameras: Sequence[Camera],
    views: Views,
    target_m: float,
    mapper: Mapper = serial,
    store: FrameStore | None = None,
) -> dict[str, Boxes]:
    """The boxes reach below the detector's threshold, for the intervals: give `count_trees` that threshold.

    With the `store` that the cameras were placed with, its previews may save decoding the frames again.
    """
    searches = plan_searches(detector, cameras, views, target_m, store)
    run = partial(Search.run, detector=_readied(detector, searches, mapper))
    return dict(zip(searches, mapper(run, list(searches.values()), "frames"), strict=True))


def _readied(detector: Detector, searches: Mapping[str, Search], mapper: Mapper) -> Detector:
    detector = quickened(detector, [partial(search.picture, detector) for search in searches.values()], mapper)
    return replace(detector, threshold=LENIENT * detector.threshold)


class FiledBoxes(Mapping[str, Boxes]):
    """One file for each frame, so that a farm's boxes need no memory and an interrupted run keeps what it found.

    The first request starts the search of all frames that lack a file, and each request waits only for its own. So
    trees are fused, which keeps Python busy, while other workers detect, which does not.
    """

    def __init__(self, detector: Detector, searches: Mapping[str, Search], folder: Path, shop: Workshop) -> None:
        self._detector, self._searches, self._shop = detector, searches, shop
        self._read = lru_cache(FRAMES_HELD)(_read)
        self._paths = {name: folder / f"{number}.npy" for number, name in enumerate(searches)}
        self.seconds = 0.0
        """Until the last frame was searched, so with most of the fusion."""

    def __len__(self) -> int:
        return len(self._paths)

    def __iter__(self) -> Iterator[str]:
        return iter(self._paths)

    def __getitem__(self, name: str) -> Boxes:
        awaited, searched, started_s = self._progress
        while name in awaited:
            awaited.remove(next(searched))
            self.seconds = time.perf_counter() - started_s
        return self._read(self._paths[name])

    @cached_property
    def _progress(self) -> tuple[set[str], Iterator[str], float]:
        started_s = time.perf_counter()
        jobs = [(name, self._searches[name], path) for name, path in self._paths.items() if not _is_whole(path)]
        detector = _readied(self._detector, self._searches, self._shop.local) if jobs else self._detector
        searched = self._shop.mapper(partial(_search_into_file, detector), jobs, "frames")
        return {name for name, _, _ in jobs}, searched, started_s


def _search_into_file(detector: Detector, job: tuple[str, Search, Path]) -> str:
    name, search, path = job
    boxes, content = search.run(detector), io.BytesIO()
    np.save(content, np.column_stack([boxes.xyxy_px, boxes.score, boxes.class_id]))
    write_whole(path, content.getbuffer())
    return name


def _read(path: Path) -> Boxes:
    table = np.load(path)
    return Boxes(table[:, :4], table[:, 4], table[:, 5].astype(int))


def _is_whole(path: Path) -> bool:
    try:
        _read(path)
    except (OSError, ValueError, EOFError):
        return False
    return True
