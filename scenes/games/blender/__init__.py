"""A kitchen worktop at night."""
