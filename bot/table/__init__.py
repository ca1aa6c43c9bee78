"""Characters, parties, fights, game time and the journal. Nothing here knows Discord."""
