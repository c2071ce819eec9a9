"""Pieces, zones, decisions, events and who knows what. It names no game."""
