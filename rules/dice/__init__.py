"""Dice notation: parsing, rolling, wording and exact odds."""
