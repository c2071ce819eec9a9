"""Things that are drawn and heard: cards, figures, widgets, tweens and sounds. It names no game."""
