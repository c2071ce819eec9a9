"""The table that every game shares. It names no game."""
