"""A move for each /fudge command: it runs a rule, and words what came of it."""
