"""Frontline, by an unnamed forum author."""
