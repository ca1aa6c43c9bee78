"""The one way out to Discord."""
