"""Runs a command on one core, and measures it."""

import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

YOMITORI = Path(sys.executable).with_name("yomitori")
ONE_CORE = {"OMP_THREAD_LIMIT": "1", "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "ORT_DISABLE_TELEMETRY": "1"}
# Linux counts a parent's memory in its child's peak, so a small process stands between us and the command.
GO_BETWEEN = """
import os, resource, sys
if cap := int(sys.argv[1]): resource.setrlimit(resource.RLIMIT_DATA, (cap, cap))
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[2], sys.argv[2:], os.environ), 0)
print("", usage.ru_maxrss, file=sys.stderr)
sys.exit(os.waitstatus_to_exitcode(status))
"""


class Run(NamedTuple):
    output: bytes
    complaint: str
    seconds: float
    megabytes: float  # at the peak


def run(*command: str | Path, given: str = "", check: bool = True, cap_megabytes: int = 0) -> Run:
    wrapped = [sys.executable, "-S", "-c", GO_BETWEEN, str(cap_megabytes * 10**6), *command]
    start = time.perf_counter()
    done = subprocess.run(wrapped, input=given.encode(), env=os.environ | ONE_CORE, check=check, capture_output=True)
    complaint, _, kilobytes = done.stderr.decode().rpartition(" ")
    return Run(done.stdout, complaint.strip(), time.perf_counter() - start, int(kilobytes) * 1024 / 1e6)
