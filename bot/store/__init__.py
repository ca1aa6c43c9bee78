"""The database: its engine, models and migrations."""
