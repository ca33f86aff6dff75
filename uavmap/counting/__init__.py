"""From boxes in many frames to a count for each tree."""
