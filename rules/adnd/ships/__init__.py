"""Spelljammer ships (§6.1.1.7)."""
