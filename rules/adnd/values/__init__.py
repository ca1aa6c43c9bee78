"""One value at a time: each table of §6.1.1 by itself, and back from FUDGE."""
