"""The prescription on a USB stick, as each sprayer's display expects it."""
