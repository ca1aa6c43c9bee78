"""FUDGE by Steffan O'Sullivan, as Peter Mikelsons's FADAD plays it."""
