"""Data on its way out and in: exports, imports, erasing a guild and forgetting a member."""
