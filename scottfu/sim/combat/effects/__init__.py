"""Attack effects, one to a file. An attack's data lists them by the names of these files."""
