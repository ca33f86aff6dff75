"""The one decode of each frame that geometry needs: it leaves a preview and the frame's features on disk."""

import hashlib
import zlib
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import simplejpeg

from uavmap.cameras.keypoints import DESCRIPTOR_BYTES, find_keypoints
from uavmap.disk import write_whole
from uavmap.errors import InputError
from uavmap.frames.frame import Frame
from uavmap.frames.pixels import read_rgb, resize

FEATURE_IMAGE_PX = 640
SMALLEST_PREVIEW_PX = 1200
LARGEST_PREVIEW_PX = 2048
PREVIEW_QUALITY = 90
CHECKSUM_BYTES = 4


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
        descriptors = np.frombuffer(stored, np.uint8, DESCRIPTOR_BYTES * count, xy_px.nbytes)
        return xy_px.reshape(-1, 2).astype(float), descriptors.reshape(-1, DESCRIPTOR_BYTES)

    def holds(self, frame: Frame) -> bool:
        """After a power cut, a file may be there without its contents."""
        try:
            preview, stored = self.preview_path(frame).read_bytes(), self.features_path(frame).read_bytes()
        except FileNotFoundError:
            return False
        return bool(preview) and stored[-CHECKSUM_BYTES:] == _checksum(preview, stored[:-CHECKSUM_BYTES])

    def put(self, frame: Frame, preview: np.ndarray, xy_px: np.ndarray, descriptors: np.ndarray) -> None:
        jpeg = simplejpeg.encode_jpeg(preview, PREVIEW_QUALITY, colorsubsampling="420")
        features = xy_px.astype("<f4").tobytes() + descriptors.tobytes()
        write_whole(self.preview_path(frame), jpeg)
        write_whole(self.features_path(frame), features + _checksum(jpeg, features))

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
        if store.holds(frame):
            return True
        preview = read_rgb(frame.path, scale, (frame.lens.width_px, frame.lens.height_px), exacting=True)
    except InputError:
        return False
    size = np.rint(size_px / feature_pixel_px(size_px)).astype(int)
    grey = resize(cv2.cvtColor(preview, cv2.COLOR_RGB2GRAY), tuple(size.tolist()))
    xy, descriptors = find_keypoints(even_contrast(grey))
    store.put(frame, preview, xy * size_px / size, descriptors)
    return True


def even_contrast(grey: np.ndarray) -> np.ndarray:
    """Shade and plain ground get as much contrast as sunlit leaves, which match far worse."""
    image = grey.astype(np.float32)
    detail = image - cv2.blur(image, (25, 25))
    spread = cv2.blur(np.abs(detail), (41, 41)) + 1.5
    return np.clip(128 + 36 * detail / spread, 0, 255).astype(np.uint8)


def _checksum(preview: bytes, features: bytes) -> bytes:
    return zlib.crc32(features, zlib.crc32(preview)).to_bytes(CHECKSUM_BYTES)
