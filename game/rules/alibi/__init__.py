"""Alibi, by Kreitler."""
