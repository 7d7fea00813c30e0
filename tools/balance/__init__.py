"""The balance tables, from bot runs."""
