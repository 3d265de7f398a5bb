"""A survey as a stream of rows, in order and in constant memory."""

from collections import deque
from collections.abc import Generator, Iterator, Sequence
from typing import cast

from faceup.problems import InputError
from faceup.rules import deal_number
from faceup.solver.budget import is_count
from faceup.surveys.batches import Entry, Settings, SurveyRow

_MOST_JOBS = 1024
_LARGEST_BATCH = 32
_BATCHES_AHEAD = 128
"""For each worker: enough that the others keep busy while one is on a hard deal."""


def deal_range(first: int | str, last: int | str) -> range:
    """Check the two ends of a range of deals. Both belong to it."""
    first, last = deal_number(first), deal_number(last)
    if first > last:
        raise InputError("backward_range", first=first, last=last)
    return range(first, last + 1)


def check_workers(jobs: int | None, scheduler: str | None) -> None:
    if jobs is not None and not (is_count(jobs) and jobs <= _MOST_JOBS):
        raise InputError("bad_jobs", most=_MOST_JOBS)
    if jobs is not None and scheduler is not None:
        raise InputError("jobs_with_scheduler")


def solve_all(
    settings: Settings, parts: Sequence[Sequence[Entry]], jobs: int | None, scheduler: str | None
) -> Generator[SurveyRow, None, None]:
    """Solve the entries of each part, which is a range or a list, and give their rows in order."""
    # Imported late: every command would pay for what starts processes and threads.
    from faceup.surveys.pools import Pending, local_pool

    check_workers(jobs, scheduler)
    if scheduler is None:
        workers = local_pool(jobs)
    else:
        from faceup.surveys.cluster import cluster_pool  # it reads all the source, to check workers

        workers = cluster_pool(scheduler)

    def rows() -> Generator[SurveyRow | None, None, None]:
        with workers as pool:
            yield None
            pending: deque[Pending] = deque()
            for batch in _batches(parts, pool.workers):
                pending.append(pool.submit(settings, batch))
                if len(pending) >= pool.workers * _BATCHES_AHEAD:
                    yield from pool.wait(pending.popleft())
            while pending:
                yield from pool.wait(pending.popleft())

    # Open the pool now, so that a bad address fails at the call. Dropping the stream closes it.
    stream = rows()
    next(stream)
    return cast("Generator[SurveyRow, None, None]", stream)


def count_of(part: Sequence[Entry]) -> int:
    """As `len`, which fails on a range of more than 2**63 deals."""
    return part.stop - part.start if isinstance(part, range) else len(part)


def _batches(parts: Sequence[Sequence[Entry]], workers: int) -> Iterator[Sequence[Entry]]:
    """Batches shrink towards the end, so that the workers finish together."""
    for part in parts:
        start, count = 0, count_of(part)
        while start < count:
            size = min(_LARGEST_BATCH, (count - start) // (workers * 8) + 1)
            yield part[start : start + size]
            start += size
