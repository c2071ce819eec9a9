"""A line-up of suspects, at the scene of the crime."""
