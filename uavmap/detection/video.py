"""Detects in each frame of a video file or a camera."""

import csv
import os
import re
import sys
import time
from collections import Counter, deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from pathlib import Path

import cv2
import numpy as np

from uavmap.detection.boxes import Boxes
from uavmap.detection.detector import Detector, network_of
from uavmap.detection.drawing import draw_boxes
from uavmap.detection.picture import Picture
from uavmap.detection.tiling import Network, detect
from uavmap.detection.trial import quickened
from uavmap.errors import InputError
from uavmap.frames.pixels import resize
from uavmap.tables import as_text

VIDEO_SUFFIXES = {".mp4", ".m4v", ".mov", ".avi", ".mkv", ".webm", ".mpg", ".mpeg", ".mts", ".wmv"}
CAMERA = re.compile(r"(?:camera:?|/dev/video)?(\d{1,3})|camera")
USUAL_FPS = 30
MOST_STATED_FRAMES = 100_000
"""That the trial draws from. A damaged header can state any number."""
BOX_COLUMNS = ("frame", "seconds", "class", "left", "top", "right", "bottom", "score")
STOP_KEYS = (ord("q"), 27)


@dataclass(frozen=True)
class Settings:
    scale: float | None = None
    most_frames: int | None = None
    draw: bool = False
    show: bool = False
    workers: int | None = None


@dataclass(frozen=True)
class Summary:
    frames: int
    counts: Counter[str]
    """Summed over the frames, in which the same objects recur."""
    per_second: float
    numbers: str
    files: list[Path]
    warnings: list[str]


def as_stream(source: Path) -> Path | int | None:
    """A video file, a camera's number, or None for images. A file or folder of that name comes before a camera."""
    if source.is_file():
        return source if source.suffix.lower() in VIDEO_SUFFIXES else None
    if not source.is_dir() and (camera := CAMERA.fullmatch(source.as_posix())):
        return int(camera[1] or 0)
    if not source.is_dir() and source.suffix.lower() in VIDEO_SUFFIXES:
        raise InputError(f"{source} does not exist. Give a video file; uavmap opens no network streams.")
    return None


def detect_stream(detector: Detector, source: Path | int, out: Path, settings: Settings) -> Summary:
    """Ends with the video, after `most_frames`, or at Ctrl-C. The files are complete up to there in every case."""
    if settings.show and sys.platform == "linux" and not (os.getenv("DISPLAY") or os.getenv("WAYLAND_DISPLAY")):
        raise InputError("--show needs a screen. Use --draw, which writes a video.")
    live = isinstance(source, int)
    stem = source.stem if isinstance(source, Path) else f"camera{source}-{time.strftime('%Y%m%d-%H%M%S')}"
    files = [out / f"{stem}.{kind}" for kind in ("counts.csv", "boxes.csv", "drawn.mp4")[: 2 + settings.draw]]
    names = [as_text(name) for name in detector.class_names]
    frames, totals, written, ended, busy_s = 0, np.zeros(len(names), int), 0, False, 0.0
    with ExitStack() as stack:
        capture = _open(source)
        stack.callback(capture.release)
        fps, stated = capture.get(cv2.CAP_PROP_FPS), capture.get(cv2.CAP_PROP_FRAME_COUNT)
        fps = fps if 0 < fps < 1000 else USUAL_FPS
        pictures = islice(_pictures(capture, source, fps), settings.most_frames)
        start_s, scale = time.perf_counter(), settings.scale or detector.image_scale
        workers = settings.workers or cv2.getNumberOfCPUs()
        pool = stack.enter_context(ThreadPoolExecutor(workers))
        if isinstance(source, Path):
            count = int(min(stated, settings.most_frames or stated, MOST_STATED_FRAMES))
            readers = [partial(_picture_at, source, number, scale) for number in range(count)]
            detector = quickened(detector, readers, lambda function, jobs, label: pool.map(function, jobs))
        look = partial(_look, network_of(detector), scale)
        with suppress(KeyboardInterrupt):
            for seconds, picture, boxes in _in_order(pool, look, pictures, workers if live else 2 * workers):
                if not frames:
                    out.mkdir(parents=True, exist_ok=True)
                    counts_table, boxes_table = (
                        csv.writer(stack.enter_context(file.open("w", newline="", encoding="utf-8-sig")))
                        for file in files[:2]
                    )
                    counts_table.writerow(["frame", "seconds", *names])
                    boxes_table.writerow(BOX_COLUMNS)
                    video = _recorder(files[2], fps, picture, stack) if settings.draw else None
                counts = np.bincount(boxes.class_id, minlength=len(names))
                counts_table.writerow([frames, round(seconds, 3), *counts])
                boxes_table.writerows(
                    [frames, round(seconds, 3), names[class_id], *(f"{end:.1f}" for end in xyxy_px), f"{score:.4f}"]
                    for class_id, xyxy_px, score in zip(boxes.class_id, boxes.xyxy_px, boxes.score, strict=True)
                )
                frames, totals, busy_s = frames + 1, totals + counts, time.perf_counter() - start_s
                if not (video or settings.show):
                    continue
                rgb = cv2.cvtColor(picture, cv2.COLOR_BGR2RGB)
                drawn = draw_boxes(rgb, boxes, detector.class_names, f"{frames / busy_s:.1f} frames a second")
                bgr = cv2.cvtColor(drawn, cv2.COLOR_RGB2BGR)
                # A camera's frames are repeated or dropped so that the recording plays in real time.
                while video and (written <= seconds * fps if live else written < frames):
                    video.write(bgr)
                    written += 1
                if settings.show and not _show(bgr, frames == 1, stack):
                    break
            else:
                ended = frames != settings.most_frames
    warnings = []
    if ended and live:
        warnings.append(f"Camera {source} stopped after {frames} frames.")
    elif ended and frames < 0.98 * stated - 1:
        warnings.append(f"{source} says that it has {stated:.0f} frames, but only {frames} could be read.")
    counted = Counter(dict(zip(detector.class_names, totals.tolist(), strict=True)))
    return Summary(frames, +counted, frames and frames / busy_s, detector.numbers, files if frames else [], warnings)


def _open(source: Path | int) -> cv2.VideoCapture:
    # An absolute path cannot be taken for an address.
    capture = cv2.VideoCapture(str(source.absolute()) if isinstance(source, Path) else source)
    if isinstance(source, int):
        capture.set(cv2.CAP_PROP_BUFFERSIZE, 1)  # or frames would be seconds old by the time that they are read
    return capture


def _pictures(capture: cv2.VideoCapture, source: Path | int, fps: float) -> Iterator[tuple[float, np.ndarray]]:
    """Each frame's time in seconds from the first, and its BGR."""
    index, start_s = 0, 0.0
    while (read := capture.read())[0]:
        if isinstance(source, int):
            start_s = start_s if index else time.monotonic()
            seconds = time.monotonic() - start_s if index else 0.0
        else:
            # Phones vary their frame rate.
            seconds = capture.get(cv2.CAP_PROP_POS_MSEC) / 1000 or index / fps
        yield seconds, read[1]
        index += 1
    if not index and isinstance(source, int):
        raise InputError(f"Camera {source} gives no picture. Check that it is connected, allowed and not in use.")
    if not index:
        raise InputError(f"{source} is damaged, or in a format that OpenCV cannot read. Convert it to H.264 .mp4.")


def _picture_at(video: Path, number: int, scale: float) -> Picture:
    capture = _open(video)
    capture.set(cv2.CAP_PROP_POS_FRAMES, number)
    is_read, bgr = capture.read()
    capture.release()
    if not is_read:
        raise InputError(f"{video} has no frame {number}.")
    return Picture(_scaled_rgb(bgr, scale))


def _scaled_rgb(bgr: np.ndarray, scale: float) -> np.ndarray:
    width, height = (max(1, round(side * scale)) for side in bgr.shape[1::-1])
    return cv2.cvtColor(resize(bgr, (width, height)), cv2.COLOR_BGR2RGB)


def _look(network: Network, scale: float, bgr: np.ndarray) -> Boxes:
    rgb = _scaled_rgb(bgr, scale)
    return detect(network, rgb).resized(rgb.shape[1::-1], bgr.shape[1::-1])


def _in_order(
    pool: ThreadPoolExecutor,
    look: Callable[[np.ndarray], Boxes],
    pictures: Iterator[tuple[float, np.ndarray]],
    ahead: int,
) -> Iterator[tuple[float, np.ndarray, Boxes]]:
    """More frames `ahead` keep the workers busier, and make a camera's boxes later."""
    waiting: deque[tuple[float, np.ndarray, Future]] = deque()
    for picture in chain(pictures, [None]):
        if picture:
            waiting.append((*picture, pool.submit(look, picture[1])))
        while len(waiting) >= (ahead if picture else 1):
            seconds, bgr, boxes = waiting.popleft()
            yield seconds, bgr, boxes.result()


def _recorder(path: Path, fps: float, first: np.ndarray, stack: ExitStack) -> cv2.VideoWriter:
    video = cv2.VideoWriter(str(path.absolute()), cv2.VideoWriter.fourcc(*"mp4v"), fps, first.shape[1::-1])
    stack.callback(video.release)
    if not video.isOpened():
        raise InputError(f"{path} cannot be written. Give another folder to -o, or leave out --draw.")
    return video


def _show(bgr: np.ndarray, is_first: bool, stack: ExitStack) -> bool:
    """Whether to go on."""
    if is_first:
        cv2.namedWindow("uavmap", cv2.WINDOW_NORMAL)
        stack.callback(cv2.destroyAllWindows)
    cv2.imshow("uavmap", bgr)
    return cv2.waitKey(1) not in STOP_KEYS
