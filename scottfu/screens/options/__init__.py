"""Options, rebinding and gamepad set-up."""
