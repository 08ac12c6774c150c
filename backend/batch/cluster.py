"""Runs jobs on a Dask cluster, whose workers have Yomitori installed and see the inputs under the same paths."""

from concurrent.futures import Future

from yomitori.batch.jobs import Job, Options, Outcome, do_jobs
from yomitori.batch.workers import LINES_PER_CHUNK, WORKER_DIED, Workers
from yomitori.errors import InputError

try:
    from distributed import Client, KilledWorker
except ImportError:
    raise InputError("no_dask", "--cluster needs Dask: pip install 'yomitori[cluster]'") from None

CONNECT_SECONDS = 10
LEAST_BACKLOG = 256  # a cluster that grows with demand has to see some


class Cluster(Workers):
    def __init__(self, options: Options, address: str) -> None:
        super().__init__(options)
        try:
            self._client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, RuntimeError) as error:
            raise InputError("no_cluster", f"No Dask scheduler answers at {address}: {error}") from None
        self._executor = self._client.get_executor(pure=False)
        self.chunk = LINES_PER_CHUNK if options.line else 1
        self.backlog = max(LEAST_BACKLOG, 4 * sum(self._client.nthreads().values()))

    def submit(self, jobs: list[Job]) -> Future[list[Outcome]]:
        try:
            return self._executor.submit(do_jobs, jobs, self.options)
        except Exception as error:
            raise _failed(error) from None

    def collect(self, future: Future[list[Outcome]], jobs: list[Job]) -> list[Outcome]:
        try:
            return future.result()
        except KilledWorker:
            return [WORKER_DIED] if len(jobs) == 1 else [self.collect(self.submit([job]), [job])[0] for job in jobs]
        except Exception as error:  # a job itself raises nothing
            raise _failed(error) from None

    def close(self) -> None:
        self._client.close()


def _failed(error: Exception) -> InputError:
    return InputError(
        "cluster_failed",
        f"The cluster failed with {error!r}. Is it still up, with this version of Yomitori on all its machines?",
    )
