"""Secret Garden, by Kreitler."""
