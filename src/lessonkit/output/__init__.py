"""Writes a finished page in other forms than HTML."""
