"""The pages' templates, in which users' text stays text."""

import re

import numpy as np
from jinja2 import Environment, PackageLoader, StrictUndefined, Template
from markupsafe import Markup, escape


def template(package: str, name: str) -> Template:
    """From the package's `assets`."""
    templates = Environment(loader=PackageLoader(package, "assets"), autoescape=True, undefined=StrictUndefined)
    templates.filters |= {"number": _number, "amount": _amount, "with_code": _with_code}
    return templates.get_template(name)


def _number(value: float, decimals: int = 0) -> str:
    return f"{value:z,.{decimals}f}"


def _amount(value: float) -> str:
    """Whole from 100 up, and three figures below."""
    return f"{value:,.0f}" if abs(value) >= 100 else np.format_float_positional(value, 3, fractional=False, trim="-")


def _with_code(message: str) -> Markup:
    """Messages set commands between backticks, and name options bare."""
    return Markup(re.sub(r"`([^`]+)`|(?<!\S)(--[a-z][a-z-]*)", r"<code>\1\2</code>", str(escape(message))))
