"""What the grower says about the spray, and the volumes that follow from it and the recipe."""

from dataclasses import dataclass

from uavmap.errors import InputError
from uavmap.recipes.recipe import MOST_L_HA, Recipe


@dataclass(frozen=True)
class SpraySettings:
    rate_l_ha: float | None = None
    """The usual uniform volume of mix."""
    min_rate_l_ha: float | None = None
    max_rate_l_ha: float | None = None
    tank_l: float | None = None
    concentration_percent: float | None = None
    trust_detector: bool = False

    def __post_init__(self) -> None:
        for option, value, least, most, unit in (
            ("--rate", self.rate_l_ha, 1, MOST_L_HA, "litres of mix per hectare"),
            ("--min-rate", self.min_rate_l_ha, 0, MOST_L_HA, "litres of mix per hectare"),
            ("--max-rate", self.max_rate_l_ha, 1, MOST_L_HA, "litres of mix per hectare"),
            ("--tank", self.tank_l, 1, 50_000, "litres"),
            ("--concentration", self.concentration_percent, 0.0001, 100, "percent of the mix"),
        ):
            if value is not None and not least <= value <= most:
                raise InputError(f"{option} {value:g} is impossible. Give {least:g} to {most:g}, in {unit}.")
        if self.min_rate_l_ha and self.max_rate_l_ha and self.min_rate_l_ha > self.max_rate_l_ha:
            raise InputError(f"--min-rate {self.min_rate_l_ha:g} is above --max-rate {self.max_rate_l_ha:g}.")

    def check(self, recipe: Recipe) -> None:
        """Raise InputError if no prescription could satisfy both. Cheap, so call it before the long stages."""
        self.limits_l_ha(recipe)

    def limits_l_ha(self, recipe: Recipe) -> tuple[float, float]:
        """The range that every rate but 0 must lie in: what the options, the label and the machine all allow."""
        label, machine = recipe.label, recipe.machine
        low, low_name = max(
            (self.min_rate_l_ha or 0.0, "--min-rate"),
            (label.min_l_ha or 0.0, "the recipe's label.min_l_ha"),
            (machine.min_l_ha or 0.0, "the recipe's machine.min_l_ha"),
        )
        high, high_name = min(
            (self.max_rate_l_ha or MOST_L_HA, "--max-rate"),
            (label.max_l_ha or MOST_L_HA, "the recipe's label.max_l_ha"),
            (machine.max_l_ha or MOST_L_HA, "the recipe's machine.max_l_ha"),
        )
        if low > high:
            raise InputError(f"No rate is possible: {low_name} {low:g} is above {high_name} {high:g}.")
        if self.rate_l_ha and self.rate_l_ha < low:
            raise InputError(f"--rate {self.rate_l_ha:g} is below {low_name} {low:g}. Both are litres per hectare.")
        return float(low), float(high)
