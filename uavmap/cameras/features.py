"""The one decode of each frame that geometry needs: it leaves a preview and the frame's features on disk."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import simplejpeg

from uavmap.cameras.keypoints import DESCRIPTOR_BYTES, find_keypoints
from uavmap.errors import InputError
from uavmap.frames.frame import Frame
from uavmap.frames.pixels import read_rgb, resize
from uavmap.layers import write_whole

FEATURE_IMAGE_PX = 640
SMALLEST_PREVIEW_PX = 1200
LARGEST_PREVIEW_PX = 2048
PREVIEW_QUALITY = 90


@dataclass(frozen=True)
class FrameStore:
    """Files are named for their frame's path, size and date, so a replaced frame is read again."""

    folder: Path

    def preview_path(self, frame: Frame) -> Path:
        return self._stem(frame).with_suffix(".jpg")

    def features_path(self, frame: Frame) -> Path:
        return self._stem(frame).with_suffix(".features")

    def features(self, frame: Frame) -> tuple[np.ndarray, np.ndarray]:
        """(n, 2) pixels and (n, 128) uint8 descriptors."""
        stored = self.features_path(frame).read_bytes()
        count = len(stored) // (2 * 4 + DESCRIPTOR_BYTES)
        xy_px = np.frombuffer(stored, "<f4", 2 * count)
        descriptors = np.frombuffer(stored, np.uint8, offset=xy_px.nbytes)
        return xy_px.reshape(-1, 2).astype(float), descriptors.reshape(-1, DESCRIPTOR_BYTES)

    def _stem(self, frame: Frame) -> Path:
        return self.folder / hashlib.sha256(frame.fingerprint.encode()).hexdigest()[:20]


def feature_pixel_px(size_px: np.ndarray) -> float:
    """How many of the frame's pixels make one pixel of the image that features are found in."""
    return max(1.0, size_px.max() / FEATURE_IMAGE_PX)


def extract_features(store: FrameStore, frame: Frame) -> bool:
    """False if the frame cannot be decoded."""
    size_px = frame.lens.size_px
    # JPEG decodes fastest at a half, a quarter or an eighth.
    divisor = next((divisor for divisor in (8, 4, 2) if size_px.max() / divisor >= SMALLEST_PREVIEW_PX), 1)
    scale = min(1 / divisor, LARGEST_PREVIEW_PX / int(size_px.max()))
    try:
        preview_path, features_path = store.preview_path(frame), store.features_path(frame)
        if preview_path.exists() and features_path.exists():
            return True
        preview = read_rgb(frame.path, scale, (frame.lens.width_px, frame.lens.height_px), exacting=True)
    except (InputError, FileNotFoundError):
        return False
    write_whole(preview_path, simplejpeg.encode_jpeg(preview, PREVIEW_QUALITY, colorsubsampling="420"))

    size = np.rint(size_px / feature_pixel_px(size_px)).astype(int)
    grey = resize(cv2.cvtColor(preview, cv2.COLOR_RGB2GRAY), tuple(size.tolist()))
    xy, descriptors = find_keypoints(even_contrast(grey))
    write_whole(features_path, (xy * size_px / size).astype("<f4").tobytes() + descriptors.tobytes())
    return True


def even_contrast(grey: np.ndarray) -> np.ndarray:
    """Shade and plain ground get as much contrast as sunlit leaves, which match far worse."""
    image = grey.astype(np.float32)
    detail = image - cv2.blur(image, (25, 25))
    spread = cv2.blur(np.abs(detail), (41, 41)) + 1.5
    return np.clip(128 + 36 * detail / spread, 0, 255).astype(np.uint8)
