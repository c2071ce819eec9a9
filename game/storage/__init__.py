"""What Parlour keeps between runs: matches and settings, in one SQLite file."""
