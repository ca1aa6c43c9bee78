"""AD&D characters: reading them as people write them, and converting them by §6.1.1."""
