"""The vocabulary that cards are written in, and what its words do. docs/effects.md lists them."""
