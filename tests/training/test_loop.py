import subprocess
import sys

# Makes two threads meet on one weight as often as they would in days of training.
CONTENDED_RUN = """
import itertools, pathlib, sys, torch
from training import loop

sys.setswitchinterval(1e-5)
loop.CORES, net = 2, torch.nn.Linear(16, 16)

def loss(transposed, done):
    for _ in range(100_000):
        net.weight.mT if transposed else net.weight.permute(1, 0)
    return net.weight.sum(), {"seen": 1}

loop.fit(net, lambda: itertools.cycle([True, False]), loss, pathlib.Path(sys.argv[1]), minutes=0.03, rate=1e-3)
"""


def test_threads_that_share_a_weight_do_not_deadlock(tmp_path):
    subprocess.run([sys.executable, "-c", CONTENDED_RUN, tmp_path / "run.pt"], check=True, timeout=60)
    assert (tmp_path / "run.pt").exists()
