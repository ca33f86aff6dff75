"""Camera poses from image matches, with the tags as priors."""
