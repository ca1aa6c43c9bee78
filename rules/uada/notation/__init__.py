"""What players type: `stats`, `/char set`, gear, and the trait of a check."""
