"""Lone Wolf on Maelstrom, by phantomdoodler."""
