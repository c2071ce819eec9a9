"""The table for You Are in My Team Now."""
