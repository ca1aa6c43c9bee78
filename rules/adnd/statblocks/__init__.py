"""Finding stat blocks in a text or a file, and each block's lines. What the lines say is `rules.adnd.lines`."""
