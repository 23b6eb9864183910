"""Turns Matplotlib figures into SVG, summaries and explorer data."""

from pathlib import Path

STYLE_FILE = Path(__file__).with_name("figure.mplstyle")
