"""Little Treasures, by Pt314."""
