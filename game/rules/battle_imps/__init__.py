"""Battle Imps, by Nando."""
