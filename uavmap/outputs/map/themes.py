"""The figures by which the map can colour crowns."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from uavmap.outputs.map.colours import Step, change_steps, count_steps, share_steps
from uavmap.outputs.survey import Survey


@dataclass(frozen=True)
class Theme:
    key: str
    switch: str
    title: str
    steps: list[Step]
    step: list[int]
    """For each tree; -1 where it has no such figure."""


def themes_of(survey: Survey, table: pd.DataFrame) -> list[Theme]:
    """The count first."""
    noun, counted = survey.recipe.target.noun, survey.counted_noun

    def column(name: str) -> np.ndarray:
        return table[name].to_numpy(float, na_value=np.nan)

    def theme(key: str, title: str, values: np.ndarray, steps: list[Step]) -> Theme:
        step = np.searchsorted([step.least for step in steps], values, side="right") - 1
        return Theme(key, key.capitalize(), title, steps, np.where(np.isnan(values), -1, step).tolist())

    count = column("count")
    themes = [theme("count", f"{counted[0].upper()}{counted[1:]} per tree", count, count_steps(count))]
    if "ready_share" in table:
        themes.append(theme("ready", f"Share of {noun} ready for harvest", column("ready_share"), share_steps()))
    if "drop_share" in table:
        themes.append(theme("drop", f"Share of {noun} fallen", column("drop_share"), share_steps()))
    if "change" in table:
        # A change that the counts' own errors explain is shown as none.
        clear = column("change") * (column("change_low") * column("change_high") > 0)
        themes.append(theme("change", f"Change in {noun} per tree", clear, change_steps(clear)))
    return themes
