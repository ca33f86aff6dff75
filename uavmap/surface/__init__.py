"""Canopy surface, terrain and orthomosaic."""
