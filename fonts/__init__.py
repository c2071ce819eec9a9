"""Typefaces, the type scale and text layout."""
