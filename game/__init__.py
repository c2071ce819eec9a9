"""Everything in Parlour that needs no screen."""

VERSION = "0.1.0"
