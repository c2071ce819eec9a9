"""Menagerie, by zephyrfalcon.org."""
