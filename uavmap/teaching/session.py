"""All that the page can see and do. Each change is on the disk before it is acknowledged."""

import secrets
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from filelock import FileLock, Timeout
from pydantic import Field

from uavmap.errors import InputError
from uavmap.pipeline.progress import Progress
from uavmap.pipeline.rerun import open_run
from uavmap.teaching.export import export_labels
from uavmap.teaching.history import Result, Taught, own_model, read_results
from uavmap.teaching.job import Job, JobState, Options
from uavmap.teaching.labels import FOLDER, LABELS, Crop, Labels, Mark, Record, Status, read_labels, write_record
from uavmap.teaching.offering import class_names_of, crop_of, find_tree, next_tree, suggested_marks
from uavmap.teaching.photos import Photo
from uavmap.teaching.roles import FIRST_ROUND_TREES, Roles, plan_of
from uavmap.teaching.sites import Site, locate_crops
from uavmap.teaching.syllabus import Syllabus

MARKS_FOR_A_SIZE = 5
Known = TypeVar("Known", Site, Crop)


class Change(Record):
    """Marks are changed one by one, so that two tabs do not undo each other's work."""

    number: int
    crop: str
    marks: dict[str, Mark | None] = Field(default_factory=dict)
    """None removes a mark."""
    status: Status | None = None

    def applied_to(self, crop: Crop) -> Crop:
        return crop.changed(
            marks={key: mark for key, mark in (crop.marks | self.marks).items() if mark},
            status=self.status or crop.status,
            suggested_by=None if self.marks else crop.suggested_by,
        )


class Session:
    def __init__(self, out: Path, options: Options, progress: Progress | None = None) -> None:
        self.out, self.options = out.absolute(), options
        self.run = open_run(out, progress)
        self.labels = Labels()
        self.job: Job | None = None
        self._lock = threading.RLock()
        self._results: list[Result] = []
        self._applied: dict[str, int] = {}

    def begin(self) -> None:
        """Once the folder is held: labels that were read earlier could be out of date."""
        self.labels = read_labels(self.out)
        self._place()
        if not (trees := len(np.unique(self.run.views.tree))):
            raise InputError(f"No frame of {self.out} shows a tree well enough to label it. The run's notes say why.")
        while len(self.sites) < min(FIRST_ROUND_TREES, trees):
            self.offer()

    def state(self) -> dict[str, Any]:
        with self._lock:
            survey, syllabus, crops = self.run.survey, self.syllabus(), self.labels.crops
            marked = [mark.class_name for crop in crops.values() for mark in crop.marks.values()]
            return {
                "flight": survey.name,
                "noun": survey.recipe.target.noun,
                "counted": survey.recipe.target.classes,
                "classes": list(dict.fromkeys([*class_names_of(self.run), *marked])),
                "crops": [self._listed(key, syllabus.roles) for key in self.sites],
                "unplaced": syllabus.unplaced,
                "plan": asdict(plan_of(syllabus.roles, self.result, self.options.minutes)),
                "job": asdict(self.job.state if self.job else JobState()),
                "result": self.result.model_dump(mode="json") if self.result else None,
                "model": str(model) if (model := own_model(self.run)) else None,
            }

    def syllabus(self) -> Syllabus:
        with self._lock:
            return Syllabus.of(self.run, self.labels, self.sites, self.taught)

    def crop(self, key: str) -> dict[str, Any]:
        """Marks that the user has not touched follow the run's latest detector."""
        with self._lock:
            site, crop = _known(self.sites, key), self.labels.crops[key]
            if self._is_stale(crop):
                marks, fingerprint = suggested_marks(site, crop.outline), self.run.source.fingerprint
                crop = crop.changed(marks=marks, suggested_by=fingerprint)
                self._store({key: crop})
            done = [other for other in self.sites if self.labels.crops[other].status == "done"]
            sizes_m = [
                size_px * self.sites[other].m_per_px
                for other in done or [key]
                for size_px in self.labels.crops[other].boxes().size_px
            ]
            return crop.model_dump(mode="json") | {
                "id": key,
                "window_px": site.window_px(crop.outline).tolist(),
                "m_per_px": site.m_per_px,
                "target_m": site.target_m,
                "size_m": float(np.median(sizes_m)) if len(sizes_m) >= MARKS_FOR_A_SIZE else None,
            }

    def photo(self, key: str) -> Photo:
        site = _known(self.sites, key)
        return Photo.cut(site, site.window_px(self.labels.crops[key].outline))

    def offer(self, tree_id: str = "") -> str:
        """The key of a crop of that tree, or of a well-chosen new one."""
        with self._lock:
            keys = {site.tree: key for key, site in self.sites.items()}
            tree = find_tree(self.run, tree_id) if tree_id else next_tree(self.run, keys)
            if tree is None:
                raise InputError("No tree is left that the frames show well enough to label.")
            if tree not in keys:
                site, crop = crop_of(self.run, tree)
                self._store({keys.setdefault(tree, secrets.token_hex(4)): crop})
                self.sites[keys[tree]] = site
            return keys[tree]

    def apply(self, tab: str, changes: Sequence[Change]) -> int:
        """Returns the number of the tab's last change that is saved. A tab sends each until it has heard that."""
        with self._lock:
            last = self._applied.get(tab, 0)
            crops: dict[str, Crop] = {}
            for change in changes:
                if change.number > last:
                    # A tree that a new run has lost takes its change too, or the tab's later ones would never be saved.
                    crops[change.crop] = change.applied_to(
                        crops.get(change.crop) or _known(self.labels.crops, change.crop)
                    )
                    last = change.number
            if crops:
                self._store(crops)
            self._applied[tab] = last
            return last

    def export(self, folder: Path) -> None:
        export_labels(self.out, self.syllabus(), folder, self.options.copies)
        with self._lock:
            self.taught = Taught.of(self.out, self.run)

    def train(self) -> None:
        with self._lock:
            if self.job and self.job.state.running:
                raise InputError("A training is running already.")
            if obstacle := self.syllabus().roles.obstacle:
                raise InputError(obstacle)
            self.job = Job(self.out, self.options, self._follow_the_run)

    def _follow_the_run(self) -> None:
        if read_results(self.out) != self._results:
            run = open_run(self.out)
            with self._lock:
                self.run = run
                self._place()

    def _place(self) -> None:
        self.sites = locate_crops(self.run, self.labels)
        self.taught = Taught.of(self.out, self.run)
        self._results = read_results(self.out)
        # A later run may have been given another detector, of which the last round says nothing.
        self.result = next((last for last in self._results[-1:] if last.detector == self.run.survey.detector), None)

    def _is_stale(self, crop: Crop) -> bool:
        return crop.status != "done" and crop.suggested_by not in (None, self.run.source.fingerprint)

    def _listed(self, key: str, roles: Roles) -> dict[str, Any]:
        crop = self.labels.crops[key]
        return {
            "id": key,
            "name": self.sites[key].name,
            "status": crop.status,
            "marks": len(crop.marks),
            "revision": crop.revision,
            "stale": self._is_stale(crop),
            "untouched": crop.suggested_by is not None,
            "role": "held out" if key in roles.held_out else None,
        }

    def _store(self, crops: dict[str, Crop]) -> None:
        labels = Labels(crops=self.labels.crops | crops)
        write_record(labels, self.out / FOLDER / LABELS)
        self.labels = labels


def _known(by_key: dict[str, Known], key: str) -> Known:
    if key not in by_key:
        raise InputError("That tree is not among the labels of this run. Reload the page.")
    return by_key[key]


@contextmanager
def open_session(out: Path, options: Options, progress: Progress | None = None) -> Iterator[Session]:
    """The only writer of the folder's labels."""
    session = Session(out, options, progress)
    (out / FOLDER).mkdir(exist_ok=True)
    lock = FileLock(out / FOLDER / ".lock")
    try:
        lock.acquire(blocking=False)
    except Timeout as error:
        raise InputError(f"Another `uavmap teach` has {out} open. Use its page, or stop it first.") from error
    try:
        session.begin()
        yield session
    finally:
        if session.job:
            session.job.cancel()
            session.job.wait()
        lock.release()
