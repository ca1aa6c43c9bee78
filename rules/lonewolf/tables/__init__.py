"""The printed tables, as data."""
