import os
import subprocess
import sys
from pathlib import Path


def test_no_decoder_leaves_its_arrays():
    """In a process of its own, as Numba reads its settings once."""
    command = [sys.executable, "-m", "pytest", str(Path(__file__).with_name("fuzz.py"))]
    run = subprocess.run(command, env=os.environ | {"NUMBA_BOUNDSCHECK": "1"}, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
