"""Scott Fu. Every module is internal; the command line and file formats are the public surface."""

__version__ = "0.2.0"
