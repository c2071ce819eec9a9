"""A painted table in a pine cabin, ringed with knitted sleeves."""
