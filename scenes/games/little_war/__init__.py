"""Two camps on a peat moor."""
