"""Runs on the page's own Python, at the build, all that has a Run or a Check button."""
