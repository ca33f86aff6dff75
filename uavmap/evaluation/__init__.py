"""Scores detectors on labelled images, and compares them."""
