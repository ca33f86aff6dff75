"""Ties a flight to trees that are already known: a register, an earlier run, or a few measured anchors."""
