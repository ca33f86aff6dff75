"""Litres for each run of trees along a row, for a hand gun or a sprayer with no rate controller."""

from pathlib import Path

import numpy as np
import pandas as pd
import shapely

from uavmap.prescription.plan import Prescription
from uavmap.prescription.rates import M2_PER_HA
from uavmap.tables import as_text


def row_list(plan: Prescription) -> pd.DataFrame:
    """One who counts trees along a row makes no position error, so each tree has its own rate, not its zone's."""
    basis, orchard = plan.basis, plan.basis.orchard
    shapely.prepare([basis.block, basis.clear])
    reasons = {
        "gap": orchard.missing,
        "outside the block": ~shapely.intersects_xy(basis.block, orchard.xy_m) & basis.bounded,
        "no-spray area": shapely.intersects(basis.clear, orchard.crowns),
    }
    note = np.select(list(reasons.values()), list(reasons), "")
    rate_l_ha = np.where(note == "", basis.wanted_l_ha, 0.0)
    exact_l, same = np.unique(rate_l_ha * basis.spacing.ground_m2 / M2_PER_HA, return_inverse=True)
    litres = np.array([float(f"{value:.3g}") for value in exact_l])[same]

    # The litres of a length would be several times too many for each tree in it.
    if orchard.length_m is not None:
        length_m = pd.Series(orchard.length_m).groupby(orchard.row).transform("median")
        note = np.where((rate_l_ha > 0) & orchard.is_length, length_m.map("for each {:.1f} m of row".format), note)
        note = note.astype(str)

    order = np.lexsort([orchard.position, orchard.row])
    changes = [values[order][1:] != values[order][:-1] for values in (orchard.row, litres, rate_l_ha, note)]
    breaks = np.any([*changes, np.diff(orchard.position[order]) != 1], axis=0)
    first, last = (order[np.insert(breaks, end, True)[: len(order)]] for end in (0, len(breaks)))
    return pd.DataFrame(
        {
            "row": orchard.row[first],
            "from_tree": orchard.position[first],
            "to_tree": orchard.position[last],
            "litres_per_tree": litres[first],
            "rate_l_ha": rate_l_ha[first],
            "from_id": orchard.tree_id[first],
            "to_id": orchard.tree_id[last],
            "note": note[first],
        }
    )


def write_row_list(plan: Prescription, path: Path) -> None:
    runs = row_list(plan)
    runs[["from_id", "to_id"]] = runs[["from_id", "to_id"]].map(as_text)
    if plan.totals.rate_is_example:
        runs.loc[runs.rate_l_ha > 0, "note"] = (runs.note + "; example volume: give --rate").str.lstrip("; ")
    runs.to_csv(path, index=False, float_format="%g", lineterminator="\r\n", encoding="utf-8-sig")
