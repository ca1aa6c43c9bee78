"""A move for each `/ua` command: it applies a rule, and words the result."""
