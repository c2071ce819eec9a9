"""Midsummer Night’s Dream, by sedjtroll."""
