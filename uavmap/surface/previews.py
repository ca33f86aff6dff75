"""A frame's preview, as it falls on points of the world."""

import cv2
import numpy as np

from uavmap.cameras.camera import Camera
from uavmap.cameras.features import FrameStore
from uavmap.frames.pixels import image_size_px, read_rgb
from uavmap.grid import Bounds, bounds_of

FAR_OUTSIDE_PX = -1e4


def read_preview(store: FrameStore, camera: Camera, depth_m: float, m_per_px: float) -> np.ndarray:
    """Shrunk, against aliasing, if it is much finer at that depth than the `m_per_px` that it will be draped at."""
    path = store.preview_path(camera.frame)
    size_px = image_size_px(path)
    least = _width_m(camera, depth_m) / size_px[0] / m_per_px
    # JPEG decodes fastest at these.
    scale = next((scale for scale in (1 / 8, 1 / 4, 1 / 2) if scale >= least), 1.0)
    return read_rgb(path, scale if scale < 1.5 * least else 1.3 * least, size_px)


def preview_m_per_px(store: FrameStore, camera: Camera, depth_m: float) -> float:
    return _width_m(camera, depth_m) / image_size_px(store.preview_path(camera.frame))[0]


def drape(preview: np.ndarray, camera: Camera, mesh_m: np.ndarray, step_px: int) -> tuple[np.ndarray, np.ndarray]:
    """An image with `step_px` pixels to each of the (rows, cols, 3) points, and 255 where the frame covers it."""
    size_px = np.array(preview.shape[1::-1])
    mesh_px = np.nan_to_num(camera.world_to_pixel(mesh_m) * (size_px / camera.lens.size_px) - 0.5, nan=FAR_OUTSIDE_PX)
    x_px, y_px = (cv2.resize(side, None, fx=step_px, fy=step_px) for side in cv2.split(mesh_px.astype(np.float32)))
    across, down = (cv2.inRange(at, np.zeros(1), size_px[[axis]] - 1.0) for axis, at in enumerate((x_px, y_px)))
    covered = cv2.bitwise_and(across, down)
    return cv2.remap(preview, x_px, y_px, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE), covered


def reach_of(camera: Camera, far_m: float) -> Bounds:
    """Of all that the frame may show."""
    return bounds_of(np.vstack([camera.footprint_m(far_m), camera.xyz_m]))


def _width_m(camera: Camera, depth_m: float) -> float:
    return depth_m / camera.lens.focal_px * camera.lens.width_px
