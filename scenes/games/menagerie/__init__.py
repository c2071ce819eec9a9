"""The inside of a big top."""
