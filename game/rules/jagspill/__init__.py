"""Jagspill, by Hambone."""
