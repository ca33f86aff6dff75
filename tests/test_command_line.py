import io
import sys

import pytest

from uavmap.cli import main
from uavmap.cli.terminal import labelled
from uavmap.pipeline.progress import Progress


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("run", "Give FLIGHT too. See `uavmap run --help`."),
        ("run flight --rate 900L", "--rate is '900L'; give a plain number"),
        ("run flight --rate 1,000", "--rate: 1,000 could be thousands or decimals"),
        ("prescribe out --tank 2.000", "--tank: 2.000 could be thousands or decimals"),
        ("run flight --views many", "--views is 'many'; give a whole number, or `all`"),
        ("run flight --rate", "--rate needs a value"),
        ("run My Flight", "'Flight' is left over. Put a name that has spaces in quotes"),
        ("run flight --sprayer isoxml", "`uavmap run` has no option --sprayer"),
        ("prescribe out --counts hand.csv", "--counts is an option of `uavmap run`"),
        ("prescribe out --sprayer deere", "--sprayer is 'deere'; give one of shapefile, john-deere,"),
        ("flight", "COMMAND is 'flight'; give one of run, check,"),
    ],
)
def test_a_mistake_gets_one_line_with_the_remedy(line, message, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(line.split())
    (printed,) = capsys.readouterr().err.splitlines()
    assert message in printed


def test_no_command_gives_the_help(capsys):
    with pytest.raises(SystemExit, match="2"):
        main([])
    assert "uavmap run flight/ --rate 900" in capsys.readouterr().err


def test_a_terminal_gets_whole_words_and_a_pipe_one_line(monkeypatch):
    monkeypatch.setenv("COLUMNS", "50")
    path = "out/" + "long-name/" * 6
    text = f"If you have compared the counts, pass --trust-detector. Or else label with `uavmap teach out`. {path}"
    assert labelled("Note  ", text, Terminal()).splitlines() == [
        "Note  If you have compared the counts, pass",
        "      --trust-detector. Or else label with",
        "      `uavmap teach out`.",
        f"      {path}",
    ]
    assert labelled("Note  ", text, io.StringIO()) == f"Note  {text}"


def test_bars_name_the_stage_and_give_the_cursor_back_after_ctrl_c(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stderr", Terminal())
    progress = Progress()
    with pytest.raises(KeyboardInterrupt), progress.stage("surface"):
        unfinished = progress.track(iter(range(1200)), 1200, "stereo")
        next(unfinished)
        raise KeyboardInterrupt
    shown = sys.stderr.getvalue()
    assert "Measuring heights" in shown and "of 1,200" in shown
    assert shown.rindex("\x1b[?25h") > shown.rindex("\x1b[?25l")
