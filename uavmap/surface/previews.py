"""A frame's preview, as it falls on points of the world."""

import cv2
import numpy as np

from uavmap.cameras.camera import Camera
from uavmap.cameras.features import FrameStore
from uavmap.frames.pixels import image_size_px, read_rgb

FAR_OUTSIDE_PX = -1e4


def drape(
    store: FrameStore, camera: Camera, mesh_m: np.ndarray, step_px: int, scale: float = 1.0
) -> tuple[np.ndarray, np.ndarray]:
    """An RGB image with `step_px` pixels to each of the (rows, cols, 3) points, and where the frame covers it.

    `scale` shrinks the preview first, against aliasing.
    """
    preview = read_rgb(store.preview_path(camera.frame), scale)
    size_px = np.array(preview.shape[1::-1])
    mesh_px = np.nan_to_num(camera.world_to_pixel(mesh_m) * (size_px / camera.lens.size_px) - 0.5, nan=FAR_OUTSIDE_PX)
    xy_px = cv2.resize(mesh_px.astype(np.float32), None, fx=step_px, fy=step_px, interpolation=cv2.INTER_LINEAR)
    covered = cv2.inRange(xy_px, np.zeros(2), size_px - 1.0) > 0
    x_px, y_px = cv2.split(xy_px)
    return cv2.remap(preview, x_px, y_px, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE), covered


def preview_m_per_px(store: FrameStore, camera: Camera, depth_m: float) -> float:
    return depth_m / camera.lens.focal_px * camera.lens.width_px / image_size_px(store.preview_path(camera.frame))[0]
