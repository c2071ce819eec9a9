"""You Are in My Team Now, by Johan."""
