"""Storage, the table and the way out to Discord."""
