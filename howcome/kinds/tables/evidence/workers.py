"""Runs one function of a model on many chunks: here, in other processes, or on a Dask cluster."""

import ctypes
import hashlib
import os
import platform
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, nullcontext, suppress
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

import cloudpickle
import joblib
import numpy as np

from howcome.core.errors import HowcomeError, MissingExtra
from howcome.kinds.tables.evidence.shared_walks import on_threads
from howcome.kinds.tables.model.model import TableModel
from howcome.models.cells import cause_of

if TYPE_CHECKING:
    from distributed import Client

CONNECT_SECONDS = 10
CHUNK_SECONDS = 900
M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3

Work = Callable[[TableModel, Any], Any]

_unpacked: dict[str, TableModel] = {}
"""In a worker: the model of its last chunk, along with all that has been worked out about it."""


class Workers(NamedTuple):
    at_once: int
    run: Callable[[Work, TableModel, Iterable[Any]], Iterator[Any]]
    """What the work gives for each chunk, as they are finished."""


@contextmanager
def local(jobs: int, *, threads: bool) -> Iterator[Workers]:
    """`threads` is for shared walks, which share out the work on one chunk at a time."""
    cores = joblib.effective_n_jobs(jobs)
    count = 1 if threads else cores

    def run(work: Work, model: TableModel, chunks: Iterable[Any]) -> Iterator[Any]:
        task, given = (_here, (model,)) if count == 1 else (_elsewhere, _packed(model))
        parallel = joblib.Parallel(n_jobs=count, batch_size=1, return_as="generator_unordered")
        return parallel(joblib.delayed(task)(work, *given, chunk) for chunk in chunks)

    with on_threads(cores) if threads else nullcontext():
        yield Workers(count, run)


@contextmanager
def cluster(scheduler: str) -> Iterator[Workers]:
    try:
        from distributed import Client
    except ImportError:
        raise MissingExtra("Running on a Dask cluster", "cluster") from None
    try:
        client = Client(scheduler, timeout=CONNECT_SECONDS)
    except (OSError, ValueError) as error:
        raise HowcomeError(
            f"No Dask scheduler answers at {scheduler} ({cause_of(error)}). Check the address."
        ) from None
    with client:
        try:
            workers = client.run(_keep_freed_memory, True)
        except Exception as error:  # Whatever importing howcome raised there.
            raise HowcomeError(
                f"The workers at {scheduler} can't run howcome ({cause_of(error)}). Install the same version on each."
            ) from error
        if not workers:
            raise HowcomeError(f"The cluster at {scheduler} has no workers. Start some with: dask worker {scheduler}")
        try:
            yield Workers(sum(client.nthreads().values()), partial(_on_cluster, client))
        finally:
            with suppress(OSError):
                client.run(_keep_freed_memory, False, on_error="ignore")


def _on_cluster(client: "Client", work: Work, model: TableModel, chunks: Iterable[Any]) -> Iterator[Any]:
    """Not through joblib, which would leave a lone worker idle and do its chunks here."""
    from distributed import KilledWorker, wait

    packed, stamp = _packed(model)
    sent, waiting = client.scatter(packed, broadcast=True, hash=False), iter(chunks)
    running: set[Any] = set()
    most = 2 * sum(client.nthreads().values())
    go_on = "Check its workers, then run the same command to go on from here."
    try:
        while True:
            some = islice(waiting, most - len(running))
            running |= {client.submit(_elsewhere, work, sent, stamp, chunk, pure=False) for chunk in some}
            if not running:
                return
            finished, running = wait(running, CHUNK_SECONDS, "FIRST_COMPLETED")
            yield from (future.result() for future in finished)
    except TimeoutError:
        raise HowcomeError(
            f"The cluster took over {CHUNK_SECONDS // 60} minutes for one chunk of rows. {go_on}"
        ) from None
    except (KilledWorker, CancelledError):
        raise HowcomeError(f"The cluster lost a chunk of rows. {go_on}") from None


def _packed(model: TableModel) -> tuple[np.ndarray, str]:
    """As an array, joblib hands it to each worker once, and not with every chunk."""
    packed = np.frombuffer(cloudpickle.dumps(model), dtype=np.uint8)
    return packed, hashlib.sha256(packed.data).hexdigest()


def _here(work: Work, model: TableModel, chunk: Any) -> Any:
    # Otherwise a pipeline's own use of joblib would share out each of its small steps again.
    with joblib.parallel_config(backend="sequential", n_jobs=1):
        return work(model, chunk)


def _elsewhere(work: Work, packed: np.ndarray, stamp: str, chunk: Any) -> Any:
    if (model := _unpacked.get(stamp)) is None:
        _unpacked.clear()
        model = _unpacked[stamp] = cloudpickle.loads(packed.tobytes())
    return _here(work, model, chunk)


def _keep_freed_memory(keeps: bool) -> None:
    """Dask has glibc hand back freed memory at once, and a worker then spends most of its time getting it again."""
    if (trim := os.environ.get("MALLOC_TRIM_THRESHOLD_")) and platform.libc_ver()[0] == "glibc":
        # As far as glibc raises the two by itself, or else back to what Dask set.
        ctypes.CDLL(None).mallopt(M_MMAP_THRESHOLD, 2**25 if keeps else 2**17)
        ctypes.CDLL(None).mallopt(M_TRIM_THRESHOLD, 2**26 if keeps else int(trim))
