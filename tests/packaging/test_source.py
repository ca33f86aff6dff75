"""What can be told by reading the source."""

import ast
import re
import sys
import tomllib
from importlib import import_module
from importlib.metadata import packages_distributions
from pathlib import Path

import uavmap
from tests.trust.sandbox import CHECKOUT

TREES = {path.relative_to(CHECKOUT): ast.parse(path.read_bytes()) for path in (CHECKOUT / "uavmap").rglob("*.py")}
TELEMETRY = {"onnxruntime", "openvino", "ultralytics"}


def imports(tree):
    """Each top-level package, with the line that imports it."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((alias.name.partition(".")[0], node.lineno) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0], node.lineno


def calls(tree):
    return [(ast.unparse(node.func), node) for node in ast.walk(tree) if isinstance(node, ast.Call)]


def plain(distribution):
    return re.match(r"[\w-]+", distribution)[0].lower().replace("_", "-")


def test_the_dependencies_are_exactly_what_is_imported():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    packages = {name for tree in TREES.values() for name, _ in imports(tree)} - {"uavmap", *sys.stdlib_module_names}
    providers = packages_distributions()
    assert {plain(providers[name][0]) for name in packages} == set(map(plain, project["dependencies"]))


def test_telemetry_is_forbidden_before_each_import_of_a_library_that_sends_it():
    """Whichever of our modules a program imports first."""
    lines = {path: [line for name, line in imports(tree) if name in TELEMETRY] for path, tree in TREES.items()}
    assert any(lines.values())
    for path in filter(lines.get, lines):
        forbidding = [call.lineno for name, call in calls(TREES[path]) if name == "forbid_telemetry"]
        assert forbidding and min(forbidding) < min(lines[path]), path


def test_no_text_file_takes_the_systems_encoding():
    def is_text(name, call):
        if name.endswith((".read_text", ".write_text")):
            return True
        modes = [word.value for word in call.args if isinstance(word, ast.Constant) and isinstance(word.value, str)]
        owner, _, method = name.rpartition(".")
        is_file = method == "open" and not owner.istitle() and owner not in ("os", "rasterio", "webbrowser")
        return is_file and not any("b" in mode for mode in modes)

    assert not [
        f"{path}:{call.lineno}"
        for path, tree in TREES.items()
        for name, call in calls(tree)
        if is_text(name, call) and "encoding" not in [keyword.arg for keyword in call.keywords]
    ]


def test_type_checkers_see_the_public_names_that_python_does():
    (checking,) = (node for node in TREES[Path("uavmap/__init__.py")].body if isinstance(node, ast.If))
    seen = {
        alias.asname or alias.name: getattr(import_module(node.module), alias.name)
        for node in checking.body
        for alias in node.names
    }
    assert seen == {name: getattr(uavmap, name) for name in uavmap.__all__}
    assert set(seen) < set(dir(uavmap))


def test_ci_runs_the_readmes_test_command():
    readme, ci = ((CHECKOUT / name).read_text(encoding="utf-8") for name in ("README.md", ".ci/run"))
    (line,) = re.findall(r"^.*\[test\].*pytest.*$", readme, re.MULTILINE)
    assert set(line.split(" && ")) <= set(re.sub(" --clear| --quiet", "", ci).splitlines())
