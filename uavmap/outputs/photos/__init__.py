"""A photo of each counted tree with its flowers marked, so that anyone can check a count by eye."""
