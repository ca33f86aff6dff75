"""Crowns, rows and cells from canopy height."""
