"""The moves: each joins a rule to its wording, for one command or button."""
