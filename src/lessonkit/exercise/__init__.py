"""Write exercises: reading their files, proving them at the build, and judging a reader's code."""

from pathlib import Path

JUDGE = Path(__file__).with_name("judge.py")
