"""Crop recipes: what to count, and how counts become rates."""
