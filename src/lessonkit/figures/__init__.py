"""Turns Matplotlib figures into SVG, summaries and explorer data."""
