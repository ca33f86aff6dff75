"""The checkpoint beside a model that is being trained: tensors and JSON in a safetensors file, and no pickle."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file

from uavmap.detection.card import METADATA_KEY
from uavmap.detection.network import save_tensors
from uavmap.errors import InputError
from uavmap.training.loop import Trainer
from uavmap.training.settings import Settings

FORMAT_VERSION = 1
INTERVAL_S = 15
WRITING_SHARE = 0.01
"""Of the time. A large network or a slow disk gets fewer checkpoints."""
PRECIOUS_S = 600
"""A checkpoint with more training in it is not replaced unasked."""
FREE_TO_CHANGE = ("device", "resume")


class Checkpoints:
    def __init__(self, model: Path, settings: Settings, data: str) -> None:
        """`data` is a digest of the set. When resuming, `self.settings` has the stored values where none were given."""
        self.path = model.with_suffix(".checkpoint")
        self.settings, self.data = settings, data
        self.earlier_s = 0.0
        if settings.resume:
            with self._reading():
                self._adopt()
        elif self.path.exists() and (minutes := self._facts()["seconds"] / 60) > PRECIOUS_S / 60:
            raise InputError(
                f"{self.path} holds {minutes:.0f} minutes of a training that was cut short. "
                "Add --resume to go on with it, or delete that file to start again."
            )
        self.due_s = time.monotonic() + INTERVAL_S

    def restore(self, trainer: Trainer) -> None:
        with self._reading():
            trainer.restore(load_file(self.path), self._facts()["trainer"])

    def save_if_due(self, trainer: Trainer, spent_s: float) -> None:
        if (start_s := time.monotonic()) < self.due_s:
            return
        tensors, state = trainer.state()
        facts = {"checkpoint_version": FORMAT_VERSION, "settings": _plain(self.settings), "data": self.data}
        save_tensors(tensors, json.dumps(facts | {"seconds": self.earlier_s + spent_s, "trainer": state}), self.path)
        self.due_s = start_s + max(INTERVAL_S, (time.monotonic() - start_s) / WRITING_SHARE)

    def _adopt(self) -> None:
        if not self.path.is_file():
            raise InputError(f"There is no {self.path} to resume from. Check -o, or leave out --resume.")
        facts = self._facts()
        if facts["data"] != self.data:
            raise InputError(f"{self.path} was trained on other images or labels. Give those, or leave out --resume.")
        given, unset = _plain(self.settings), _plain(Settings())
        for name, stored in facts["settings"].items():
            if given[name] not in (stored, unset[name]):
                raise InputError(
                    f"{self.path} was started with {name} = {stored}, not {given[name]}. "
                    "Give --resume with the same options, or with none."
                )
        self.settings = replace(self.settings, **facts["settings"])
        self.earlier_s = facts["seconds"]

    def _facts(self) -> dict[str, Any]:
        with self._reading(), safe_open(self.path, framework="numpy") as file:
            facts = json.loads(file.metadata()[METADATA_KEY])
            version = facts["checkpoint_version"]
        if version != FORMAT_VERSION:
            raise InputError(f"{self.path} was made by another version of uavmap. Resume with that one, or delete it.")
        return facts

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (SafetensorError, KeyError, TypeError, ValueError, RuntimeError) as error:
            raise InputError(f"{self.path} is damaged. Delete it, and train again without --resume.") from error


def _plain(settings: Settings) -> dict[str, Any]:
    fields = asdict(replace(settings, weights=settings.weights and settings.weights.resolve()))
    return {
        name: value for name, value in json.loads(json.dumps(fields, default=str)).items() if name not in FREE_TO_CHANGE
    }
