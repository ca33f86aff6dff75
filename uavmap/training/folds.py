"""Deals a few labelled images into folds, so that each can be judged by a network that learnt from the others."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import shapely

from uavmap.training.formats.origins import source_photos
from uavmap.training.labelled import Labelled, count_objects

LARGEST_SHARE = 0.6
"""Of a fold's objects. An image with more is cut into a strip for each fold."""


def deal(images: Sequence[Labelled], count: int) -> list[list[Labelled]] | None:
    """Whole photos, in runs of names, because overlapping frames sort next to each other.

    None if a fold would be left without objects.
    """
    by_photo = defaultdict(list)
    for photo, image in sorted(zip(source_photos(images), images, strict=True), key=lambda pair: pair[0]):
        by_photo[photo].append(image)
    per_fold = count_objects(images) / count
    folds: list[list[Labelled]] = [[] for _ in range(count)]
    whole = []
    for views in by_photo.values():
        # A photo with tiles or copies stays whole, as they could show one fold's strip in another.
        if len(views) == 1 and count_objects(views) > max(LARGEST_SHARE * per_fold, count):
            for fold, strip in zip(folds, _strips(views[0], count), strict=True):
                fold.append(strip)
        else:
            whole.append(views)
    # Photos without objects are spread evenly too, whatever they are called.
    for photos in (filter(count_objects, whole), (views for views in whole if not count_objects(views))):
        listed = list(photos)
        sizes = np.array([count_objects(views) or 1 for views in listed])
        for views, middle in zip(listed, sizes.cumsum() - sizes / 2, strict=True):
            folds[int(count * middle / sizes.sum())] += views
    return folds if all(map(count_objects, folds)) else None


def _strips(image: Labelled, count: int) -> list[Labelled]:
    """Across the axis that its objects spread over most, with about as many in each."""
    centres_px = image.reviewed_boxes.centre_px
    axis = int(np.ptp(centres_px, axis=0).argmax())
    # Labels lie on whole and half pixels, and a centre on a cut would be in both strips.
    cuts_px = np.quantile(centres_px[:, axis], np.arange(1, count) / count) + 1e-3
    strips = []
    for ends_px in pairwise([0, *cuts_px, image.size_px[axis]]):
        corners_px = np.array([(0, 0), image.size_px], float)
        corners_px[:, axis] = ends_px
        strips.append(image.within(shapely.box(*corners_px.ravel())))
    return strips
