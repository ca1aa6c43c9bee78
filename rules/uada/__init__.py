"""Unknown Armies Dark Ages (UADA), Chris Cooper's adaptation of Unknown Armies, second edition (UA2)."""
