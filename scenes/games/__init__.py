"""One folder for each game: its TMX layout, its figures and its look."""
