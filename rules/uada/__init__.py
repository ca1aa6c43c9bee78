"""Unknown Armies Dark Ages, by Chris Cooper."""
