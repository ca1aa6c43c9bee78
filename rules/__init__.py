"""The games' rules. Pure: no Discord, database, clock or random numbers of their own."""
