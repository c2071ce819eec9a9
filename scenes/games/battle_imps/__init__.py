"""How Battle Imps looks."""
