"""More... BRAINS!, by doho123."""
