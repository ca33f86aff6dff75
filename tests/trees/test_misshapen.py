from dataclasses import replace

import numpy as np
import pytest


@pytest.mark.parametrize(("doubt", "unmeasured"), [("blind", [2]), ("seam", [1, 2, 3, 4])])
def test_crowns_that_the_frames_left_in_doubt_are_listed_but_not_measured(new_scene, find, doubt, unmeasured):
    scene = new_scene(36)
    for number, xy_m in enumerate(scene.sites(5, 4, 6, 5, row_deg=0, scatter=0).reshape(-1, 2)):
        scene.tree(xy_m, 1.1 if number in (9, 17) else 1.9, 3.6)
    band = np.abs(scene.local(scene.grid.centres_m())[..., 0]) < 1
    orchard = find(replace(scene.surface(), **{doubt: band}))
    assert scene.f1(orchard) == 1
    assert orchard.tree_id[~orchard.is_measured].tolist() == [f"R03-T00{place}" for place in unmeasured]
    assert len(orchard.warnings) == (doubt == "blind")
