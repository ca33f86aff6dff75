"""In the field: whether a flight will do, from all of its tags and a few of its frames."""
