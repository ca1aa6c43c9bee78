"""The notation of `stats` and `/char set`."""
