"""Enemy behaviours, one to a file. A fighter's data lists them by the names of these files."""
