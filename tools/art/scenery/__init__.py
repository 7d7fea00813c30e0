"""The kit that settings share.

Scenery is drawn in units of 4/3 pixel, so the screen is 960 by 540. A piece is drawn at its true
height on the screen and about its own x = 0; the layout only slides it sideways.
"""
