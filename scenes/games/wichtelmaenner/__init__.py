"""A cobbler’s bench by candlelight."""
