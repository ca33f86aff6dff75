"""Evidence of how well a detector counts on this very flight."""

from dataclasses import dataclass

FEWEST_TREES = 8


@dataclass(frozen=True)
class DetectorCheck:
    against: str
    """The truth, in words: "hand counts" or "your labels"."""
    trees: int
    """Of this flight, which neither the detector nor a calibration had seen when it counted them."""
    error_percent: float
    """The sum of the trees' absolute errors over the sum of their true counts."""

    def passes(self, most_error_percent: float) -> bool:
        return self.trees >= FEWEST_TREES and self.error_percent <= most_error_percent
