"""What enemies decide to do."""
