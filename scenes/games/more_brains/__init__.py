"""A graveyard under a sickly moon, and four other bad places to be."""
