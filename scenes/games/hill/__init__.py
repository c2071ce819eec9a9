"""A grassy knoll at dusk."""
