"""The slash commands and buttons: a cog for each system, and those that all share."""
