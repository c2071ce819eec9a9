"""A village green, on the evening that the fête got out of hand."""
