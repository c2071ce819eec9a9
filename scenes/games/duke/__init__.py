"""The table for Duke of the Hill."""
