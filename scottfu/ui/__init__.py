"""Text drawing and the widgets that menus are built from."""
