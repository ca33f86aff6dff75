"""From a drone flight over a flowering orchard to counts per tree and a sprayer prescription."""

__version__ = "0.1.0"
