"""The same jobs in a pool of processes and on a cluster."""

import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import Future
from contextlib import closing
from dataclasses import replace
from threading import Timer

import psutil
import pytest
from click.testing import CliRunner

from tests.batch.files import IMAGES, TEXTS, drawing, saved
from yomitori.batch.inputs import Input
from yomitori.batch.jobs import Job, Options, do_jobs, plan
from yomitori.batch.journal import Journal, open_journal
from yomitori.batch.pool import Pool
from yomitori.batch.schedule import in_order
from yomitori.batch.workers import WORKER_DIED, Workers
from yomitori.cli.read import read
from yomitori.errors import InputError

LINES = Options(line=True)


class Deadly:
    """Ends the process that unpickles it, as the system does to one that takes too much memory."""

    def __reduce__(self):
        return os._exit, (1,)


def test_results_keep_their_order_and_are_journalled_as_they_finish():
    journalled, futures = [], []

    class Recorder(Journal):
        def put(self, job, part):
            journalled.append(job.page)
            if len(journalled) == 2:
                Timer(0, futures[0].set_result, [[b"1"]]).start()

    class FirstIsSlowest(Workers):
        backlog = 3

        def submit(self, jobs):
            futures.append(Future())
            if jobs[0].page > 1:
                futures[-1].set_result([b"%d" % jobs[0].page])
            return futures[-1]

    jobs = [Job(Input("a"), "a", page) for page in range(1, 6)]
    assert [part for _, part, _ in in_order(jobs, FirstIsSlowest(LINES), Recorder())] == [b"1", b"2", b"3", b"4", b"5"]
    assert journalled == [2, 3, 1, 4, 5]


def test_a_dead_worker_costs_only_its_own_page():
    [good] = plan([Input(str(IMAGES / "ramen.png"))])
    with closing(Pool(LINES, 1)) as pool:
        pool.chunk, pool.backlog = 2, 1
        outcomes = [
            outcome for _, outcome, _ in in_order([good, good, replace(good, size=Deadly()), good], pool, Journal())
        ]
    text = f"{TEXTS['ramen']}\n".encode()
    assert outcomes == [text, text, WORKER_DIED, text]


def test_a_file_that_changes_under_a_job_is_reported(tmp_path):
    shutil.copy(IMAGES / "ramen.png", tmp_path / "a.png")
    jobs = list(plan([Input(str(tmp_path / "a.png"))]))
    shutil.copy(IMAGES / "annin.png", tmp_path / "a.png")
    assert "changed" in do_jobs(jobs, LINES)[0].message


def test_two_runs_cannot_share_an_output(tmp_path):
    path = tmp_path / "out.resume"
    with open_journal(path, LINES):
        with pytest.raises(InputError, match="Another run"), open_journal(path, LINES):
            pass
        assert path.exists()


def test_a_killed_pool_leaves_no_process_and_resumes(tmp_path):
    names, output = list(TEXTS) * 100, tmp_path / "out.txt"
    (tmp_path / "lines.tif").write_bytes(saved("TIFF", *map(drawing, names)))
    command = [sys.executable, "-c", "from yomitori.cli import main; main()", "read", "--line", "--threads", "2"]
    command += [str(tmp_path / "lines.tif"), "-o", str(output)]
    with subprocess.Popen(command) as first:
        while first.poll() is None and not (output.exists() and output.stat().st_size):
            time.sleep(0.005)
        children = psutil.Process(first.pid).children(recursive=True)
        first.kill()
    assert len(children) >= 2
    second = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "by an earlier run" in second.stderr
    assert output.read_text(encoding="utf-8").splitlines() == [TEXTS[name] for name in names]
    assert all(child.status() == psutil.STATUS_ZOMBIE for child in children if child.is_running())


def test_a_cluster_gives_what_one_process_does(tmp_path):
    distributed = pytest.importorskip("distributed")
    (tmp_path / "lines.tif").write_bytes(saved("TIFF", *map(drawing, list(TEXTS) * 7)))
    (tmp_path / "bad.png").write_text("not a picture")
    arguments = ["--line", "--format", "jsonl", str(tmp_path), str(IMAGES / "ramen.png")]
    alone = CliRunner().invoke(read, [*arguments, "--threads", "1"])
    with distributed.LocalCluster(n_workers=1, threads_per_worker=2, host="127.0.0.1", dashboard_address=None) as dask:
        shared = CliRunner().invoke(read, [*arguments, "--cluster", dask.scheduler_address])
        assert dask.scheduler.n_tasks == 3
    assert (shared.exit_code, shared.stdout) == (1, alone.stdout)
    assert len(shared.stdout.splitlines()) == 23
