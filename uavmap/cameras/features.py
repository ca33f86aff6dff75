"""The one decode of each frame that geometry needs: it leaves a preview and the frame's features on disk."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from uavmap.cameras.keypoints import find_keypoints
from uavmap.errors import InputError
from uavmap.frames.frame import Frame
from uavmap.frames.pixels import read_rgb, resize

FEATURE_IMAGE_PX = 640
SMALLEST_PREVIEW_PX = 1200
LARGEST_PREVIEW_PX = 2048
FEATURE = np.dtype([("xy_px", float, 2), ("descriptors", np.uint8, 128)])


@dataclass(frozen=True)
class FrameStore:
    """Files are named for their frame's path, size and date, so a replaced frame is read again."""

    folder: Path

    def preview_path(self, frame: Frame) -> Path:
        return self._stem(frame).with_suffix(".jpg")

    def features_path(self, frame: Frame) -> Path:
        return self._stem(frame).with_suffix(".npy")

    def features(self, frame: Frame) -> tuple[np.ndarray, np.ndarray]:
        """(n, 2) pixels and (n, 128) uint8 descriptors."""
        stored = np.load(self.features_path(frame))
        return stored["xy_px"].copy(), stored["descriptors"]

    def _stem(self, frame: Frame) -> Path:
        return self.folder / hashlib.sha256(frame.fingerprint.encode()).hexdigest()[:20]


def feature_pixel_px(size_px: np.ndarray) -> float:
    """How many of the frame's pixels make one pixel of the image that features are found in."""
    return max(1.0, size_px.max() / FEATURE_IMAGE_PX)


def extract_features(store: FrameStore, frame: Frame) -> bool:
    """False if the frame cannot be decoded."""
    if store.features_path(frame).exists():
        return True
    long_px = frame.lens.size_px.max()
    # JPEG decodes fastest at a half, a quarter or an eighth.
    divisor = next((divisor for divisor in (8, 4, 2) if long_px / divisor >= SMALLEST_PREVIEW_PX), 1)
    try:
        preview = read_rgb(frame.path, min(1 / divisor, LARGEST_PREVIEW_PX / long_px))
    except InputError:
        return False
    cv2.imencode(".jpg", preview[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 90])[1].tofile(store.preview_path(frame))

    size = np.rint(frame.lens.size_px / feature_pixel_px(frame.lens.size_px)).astype(int)
    grey = resize(cv2.cvtColor(preview, cv2.COLOR_RGB2GRAY), tuple(size.tolist()))
    xy, descriptors = find_keypoints(even_contrast(grey))
    unfinished = store.features_path(frame).with_suffix(".part.npy")
    np.save(unfinished, np.rec.fromarrays([xy * frame.lens.size_px / size, descriptors], FEATURE))
    unfinished.replace(store.features_path(frame))
    return True


def even_contrast(grey: np.ndarray) -> np.ndarray:
    """Shade and plain ground get as much contrast as sunlit leaves, which match far worse."""
    image = grey.astype(np.float32)
    detail = image - cv2.blur(image, (25, 25))
    spread = cv2.blur(np.abs(detail), (41, 41)) + 1.5
    return np.clip(128 + 36 * detail / spread, 0, 255).astype(np.uint8)
