"""Results and sheets, put into words."""
