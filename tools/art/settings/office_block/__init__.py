"""What the three floors of the X-Corp offices share: the storm, the fittings and the staff."""
