"""Die Wichtelmänner, by Mark Goadrich and Brett Myers."""
