"""Good Fences Make Good Neighbors, by Zomulgustar."""
