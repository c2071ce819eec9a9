"""Duke of the Hill, by Xaqery."""
