"""The music: one module a piece, each with a `PIECE`, baked to a file of the same name."""
