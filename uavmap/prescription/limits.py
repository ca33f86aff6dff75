"""What a sprayer's display asks of the zones. The command line imports this, so it imports nothing heavy."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ZoneLimits:
    boom_wide: bool = False
    """No zone may be narrower than the boom."""
    holes: bool = True
    """Whether a polygon may have them."""
    most_zones: int | None = None


UNLIMITED = ZoneLimits()
