"""The labels as a data set for other tools."""

from pathlib import Path
from tempfile import TemporaryDirectory

from uavmap.errors import InputError
from uavmap.teaching.history import note_learnt
from uavmap.teaching.syllabus import Syllabus
from uavmap.training.dataset import Dataset
from uavmap.training.formats.writing import write_dataset


def export_labels(out: Path, syllabus: Syllabus, folder: Path, copies: bool = True) -> Dataset:
    """One folder that is both a YOLO and a COCO set. The held-out trees are its `val`, without copies."""
    roles, names = syllabus.roles, syllabus.class_names(list(syllabus.crops))
    if not names:
        raise InputError("No finished tree has a mark yet. Label one, and press Enter to finish it.")
    with TemporaryDirectory(prefix="uavmap-") as scratch:
        training = syllabus.write_images(roles.training, names, Path(scratch), copies=copies)
        dataset = Dataset(names, training, syllabus.write_images(roles.held_out, names, Path(scratch), copies=False))
        write_dataset(dataset, folder)
    note_learnt(out, syllabus.training_spots)
    return dataset
