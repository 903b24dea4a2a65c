"""Imported first, it starts a benchmark again with the project's own Python, if it was started with another."""

import importlib.util
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PYTHON = ROOT / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

if not importlib.util.find_spec("xllamacpp"):
    subprocess.run([sys.executable, ROOT / "run.py", "check", "classic"], stdout=sys.stderr, check=True)
    sys.exit(subprocess.run([PYTHON, *sys.argv], check=False).returncode)
