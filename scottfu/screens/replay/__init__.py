"""The instant replay, and the practice that taking it over leads to."""
