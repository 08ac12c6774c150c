"""Keeps workers busy, and gives their results back in the order of the jobs."""

from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass
from itertools import islice

from yomitori.batch.jobs import Job, Outcome
from yomitori.batch.journal import Journal
from yomitori.batch.workers import Workers


@dataclass
class _Turn:
    job: Job
    outcome: Outcome | None
    resumed: bool


def in_order(jobs: Iterable[Job], workers: Workers, journal: Journal) -> Iterator[tuple[Job, Outcome, bool]]:
    """Each job, its outcome, and whether that came from the journal. A page is journalled as soon as it is done."""
    jobs = iter(jobs)
    queue: deque[_Turn] = deque()
    running: dict[Future[list[Outcome]], list[_Turn]] = {}
    size = 1  # so that the first result waits for no others
    while True:
        has_room = len(queue) < workers.backlog * workers.chunk
        turns = [_recall(job, journal) for job in islice(jobs, size)] if has_room else []
        queue += turns
        size = workers.chunk
        if not queue:
            return
        if to_do := [turn for turn in turns if turn.outcome is None]:
            running[workers.submit([turn.job for turn in to_do])] = to_do

        for future in wait(running, 0 if turns else None, FIRST_COMPLETED).done:
            done = running.pop(future)
            for turn, outcome in zip(done, workers.collect(future, [turn.job for turn in done]), strict=True):
                turn.outcome = outcome
                if isinstance(outcome, bytes):
                    journal.put(turn.job, outcome)
        while queue and (ready := queue[0].outcome) is not None:
            turn = queue.popleft()
            yield turn.job, ready, turn.resumed


def _recall(job: Job, journal: Journal) -> _Turn:
    if job.failure:
        return _Turn(job, job.failure, resumed=False)
    part = journal.get(job)
    return _Turn(job, part, resumed=part is not None)
