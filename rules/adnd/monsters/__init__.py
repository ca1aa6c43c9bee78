"""Converting a monster (§6.3.2), from the figures that its stat block gives."""
