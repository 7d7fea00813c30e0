"""The screens of the dojo: its hall, its lessons and trials, and free practice."""
