"""One folder for each game: its rules, cards, rulebook and the judgement of its bots."""
