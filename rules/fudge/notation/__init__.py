"""The notation of `stats` and `/char set`, for all three kinds of sheet."""
