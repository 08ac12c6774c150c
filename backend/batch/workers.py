"""Where jobs run."""

from concurrent.futures import Future

from yomitori.batch.jobs import Failure, Job, Options, Outcome, do_jobs

LINES_PER_CHUNK = 16  # a line takes a few milliseconds, not much more than a message to a worker
WORKER_DIED = Failure("The process that read this page died, as one does when memory runs out.")


class Workers:
    """Runs each job here and now. Subclasses hand them to others."""

    chunk = 1  # jobs that are submitted together
    backlog = 1  # chunks that may be under way, or done and waiting for their turn

    def __init__(self, options: Options) -> None:
        self.options = options

    def submit(self, jobs: list[Job]) -> Future[list[Outcome]]:
        future: Future[list[Outcome]] = Future()
        future.set_result(do_jobs(jobs, self.options))
        return future

    def collect(self, future: Future[list[Outcome]], jobs: list[Job]) -> list[Outcome]:
        return future.result()

    def close(self) -> None:
        pass
