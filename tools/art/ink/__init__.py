"""The drawing kit: colours, outlines, a pen, and pictures."""
