"""Computer players. A game supplies judgement; everything else here is shared."""
