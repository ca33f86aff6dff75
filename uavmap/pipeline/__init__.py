"""The stages in order: workers, cache and the run folder."""
