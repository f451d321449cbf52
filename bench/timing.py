"""Single timings for the long runs, and their unit D: the mean time of DDS on deals-13."""

import time

import heartless as hl


def timed(call, *args, **options):
    start = time.perf_counter()
    result = call(*args, **options)
    return result, time.perf_counter() - start


def solve_record(record, **options):
    return timed(hl.solve, hl.State.from_record(record), record["side"], **options)


def in_d(seconds, d):
    size = f"{seconds / d:.2f} D" if seconds > d / 2 else f"D / {d / seconds:.1f}"
    return f"{size} ({seconds * 1e3:.3g} ms)" if seconds < 1 else f"{size} ({seconds:.1f} s)"


def solved_within(limit, solved):
    """How many of the results of `solve_record` were exact within `limit` seconds."""
    return sum(solution.value is not None and seconds <= limit for solution, seconds in solved)
