"""`/convert`: keeping what was converted from AD&D, and its screens. Unlike the shared table, this knows FUDGE."""
