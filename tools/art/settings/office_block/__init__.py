"""What the three floors of the X-Corp offices share: the storm outside, and the fittings."""
