"""Compares groups of models that differ only in their seeds."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations
from typing import Any

import numpy as np

from uavmap.detection.card import ModelCard
from uavmap.evaluation.scores import Figures

COMPARED = ("ap", "ap50", "ap75", "precision", "recall", "f1", "centre_f1", "count_error_percent")
CONDITIONS = ("data", "started_from", "schedule")
SEED = re.compile(r"(?:[-_./ ]|^)(?:seed|s|run)[-_=]?\d+(?![a-z\d])|[-_/ ]\d{1,4}$", re.IGNORECASE)


def name_groups(names: Sequence[str], cards: Sequence[ModelCard | None]) -> list[str]:
    """By architecture and options, and by how they were trained where that differs. Without a card, by the name."""
    groups = []
    for name, card in zip(names, cards, strict=True):
        if not card:
            groups.append(SEED.sub("", name) or "runs")
            continue
        alike = [other for other in cards if other and str(other.design) == str(card.design)]
        differing = [key for key in CONDITIONS if len({_condition(other, key) for other in alike}) > 1]
        groups.append(", ".join([str(card.design), *(f"{key} {_condition(card, key)}" for key in differing)]))
    return groups


def compare(groups: Sequence[str], figures: Sequence[Figures]) -> dict[str, Any]:
    """Each group's mean and sample deviation, and Welch's two-sided t-test for each pair of groups."""
    values: dict[str, dict[str, list[float]]] = defaultdict(lambda: {key: [] for key in COMPARED})
    for group, own in zip(groups, figures, strict=True):
        for key in COMPARED:
            values[group][key] += [value for value in [own[key]] if value is not None]
    return {
        "groups": {
            group: {"models": list(groups).count(group)} | {key: _spread(own[key]) for key in COMPARED}
            for group, own in values.items()
        },
        "tests": [
            {"group": second, "against": first}
            | {key: welch(values[second][key], values[first][key]) for key in COMPARED}
            for first, second in combinations(values, 2)
        ],
    }


def welch(sample: Sequence[float], baseline: Sequence[float]) -> dict[str, float] | None:
    """None without two values on each side and some spread among them."""
    if min(len(sample), len(baseline)) < 2 or not (np.ptp(sample) or np.ptp(baseline)):
        return None
    from scipy.stats import ttest_ind_from_stats  # slow to import

    first, second = ((np.mean(side), np.std(side, ddof=1), len(side)) for side in (sample, baseline))
    t, p = ttest_ind_from_stats(*first, *second, equal_var=False)
    return {"difference": float(first[0] - second[0]), "t": float(t), "p": float(p)}


def _spread(values: list[float]) -> dict[str, Any]:
    mean = float(np.mean(values)) if values else None
    return {"mean": mean, "deviation": float(np.std(values, ddof=1)) if values[1:] else None, "values": values}


def _condition(card: ModelCard, key: str) -> str:
    text = str(card.provenance.get(key, ""))
    # A parent for each seed is one condition.
    return SEED.sub("", text.removesuffix(".safetensors")) if key == "started_from" else text.partition(":")[0]
