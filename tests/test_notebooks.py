"""Each notebook runs in a real kernel, as a new user and under the network guard."""

import json
import re
import shutil

import nbformat
import pytest
from nbclient import NotebookClient

import uavmap
from tests.trust.sandbox import CHECKOUT, Sandbox

NOTEBOOKS = CHECKOUT / "notebooks"


@pytest.fixture(scope="module")
def execute(samples, tmp_path_factory):
    sandbox = Sandbox(tmp_path_factory.mktemp("notebooks"))
    shutil.copytree(samples, sandbox.work / "data_samples")
    (folder := sandbox.work / "notebooks").mkdir()

    def run(name, question):
        """The number of its plots, and the value of `question` at its end."""
        notebook = nbformat.read(NOTEBOOKS / name, 4)
        notebook.cells.append(nbformat.v4.new_code_cell(f"import json; print(json.dumps([{question}], default=float))"))
        NotebookClient(notebook).execute(cwd=str(folder), env=sandbox.environment)
        outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
        assert [output.text for output in outputs if output.get("name") == "stderr"] == []
        assert sandbox.logged("network") == set()
        assert any("ipykernel" in process for process in sandbox.logged("process"))
        return sum("image/png" in output.get("data", ()) for output in outputs), *json.loads(outputs[-1].text)

    return run


def test_the_flight_is_counted_stage_by_stage(execute):
    question = "len(cameras), counts.trees_by_status, len(trees), error_percent"
    plots, placed, statuses, compared, error_percent = execute("1_flight.ipynb", question)
    assert (plots, placed, statuses, compared) == (4, 32, {"counted": 23, "unseen": 0, "missing": 1}, 23)
    assert error_percent < 15


def test_training_beats_the_starter_on_a_new_flower(execute):
    plots, f1 = execute("2_detectors.ipynb", "scores.f1.to_dict()")
    assert plots == 2
    assert f1["pompom"] > max(0.6, f1["mango-starter"] + 0.2)
    assert f1["detections"] == pytest.approx(0.88, abs=0.08)


def test_hand_counts_calibrate_and_free_a_tree_from_spray(execute):
    barren = "(run.plan.tree_rate_l_ha[run.survey.counts.count == 0].max() for run in (before, after))"
    question = f"calibration.factor, *{barren}, sorted(set(final.plan.zones.rate_l_ha))"
    plots, factor, unchecked_l_ha, checked_l_ha, rates_l_ha = execute("3_rates.ipynb", question)
    assert (plots, unchecked_l_ha, checked_l_ha, rates_l_ha) == (2, 450, 0, [0, 600, 825, 1100])
    assert factor == pytest.approx(1.3, abs=0.1)


@pytest.mark.parametrize("path", sorted(NOTEBOOKS.glob("*.ipynb")), ids=lambda path: path.stem)
def test_notebooks_are_stored_without_outputs_and_use_the_public_names(path):
    cells = [cell for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]
    assert not any(cell.outputs or cell.execution_count for cell in cells)
    code = "\n".join(cell.source for cell in cells)
    assert "from uavmap" not in code
    assert set(re.findall(r"uavmap\.(\w+)", code)) <= set(uavmap.__all__)
