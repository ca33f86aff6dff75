"""Labelling a few trees in the browser, training on them, and counting again."""
