"""The HILL, by Xaqery."""
