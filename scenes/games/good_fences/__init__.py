"""A city of slate roofs, by night."""
