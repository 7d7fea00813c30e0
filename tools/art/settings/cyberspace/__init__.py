"""What the settings inside the Disk share. It is no setting itself."""
