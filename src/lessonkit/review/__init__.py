"""Holds each section of prose against what it was last read beside: its outputs, and its other languages."""
