"""The manual's links lead somewhere, and its commands and options exist."""

import json
import re
import shlex
from pathlib import Path

import pytest

from uavmap.cli import COMMANDS, main, parse

ROOT = Path(__file__).parents[1]
PAGES = sorted(
    page for pattern in ("*.md", "docs/*.md", "data_samples/*.md", "notebooks/*.ipynb") for page in ROOT.glob(pattern)
)
FENCED = re.compile(r"^```.*?^```", re.MULTILINE | re.DOTALL)
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())


def text_of(page):
    text = page.read_text(encoding="utf-8")
    if page.suffix == ".md":
        return text
    return "\n".join("".join(cell["source"]) for cell in json.loads(text)["cells"] if cell["cell_type"] == "markdown")


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.*)", FENCED.sub("", text_of(page)), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_links_resolve(page):
    broken = []
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", FENCED.sub("", text_of(page))):
        name, _, anchor = link.partition("#")
        target = (page.parent / name if name else page).resolve()
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert broken == []


@each_page
def test_commands_parse_and_scripts_exist(page):
    text = text_of(page).replace("\\\n", "")
    for block in FENCED.findall(text):
        # A synopsis, with its brackets, is no command.
        for line in re.findall(r"^uavmap ([^\[\n]*)$", block, re.MULTILINE):
            assert parse(shlex.split(line, comments=True)).command in COMMANDS
    assert [name for name in re.findall(r"benchmarks/\w+\.py", text) if not (ROOT / name).exists()] == []


def test_options_exist(capsys):
    for command in COMMANDS:
        with pytest.raises(SystemExit):
            main([command, "--help"])
    scripts = "".join(script.read_text(encoding="utf-8") for script in ROOT.glob("benchmarks/*.py"))
    known = set(re.findall(r"--[a-z][\w-]*", capsys.readouterr().out + scripts))
    prose = "".join(FENCED.sub("", text_of(page)) for page in PAGES)
    assert set(re.findall(r"`(--[a-z][\w-]*)", prose)) - known == {"--host"}  # Dask's
