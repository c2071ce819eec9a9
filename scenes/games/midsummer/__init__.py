"""A glade under the midsummer moon."""
