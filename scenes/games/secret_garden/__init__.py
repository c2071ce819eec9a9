"""A walled garden by moonlight."""
