"""The graphics back end that draws on pygame Surfaces, with no GPU."""
