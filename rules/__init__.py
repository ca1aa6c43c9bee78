"""The games' rules. They are pure: dice and time are handed to them."""
