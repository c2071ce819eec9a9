"""A Little War, by btaggart."""
