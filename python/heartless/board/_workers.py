"""The threads and the memory that requests share, and the limits on both."""

import asyncio
import os
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

from starlette.responses import Response

from heartless import _core
from heartless.board._answers import Json, busy, streamed
from heartless.board._request import strict_request
from heartless.errors import HeartlessError

_Answer = TypeVar("_Answer")

_SEARCH_THREADS = max((os.cpu_count() or 1) - 1, 1)  # One core is left to draw the page.
_SECONDS_KEPT = 600
_MOST_JOBS_IN_A_LANE = 32

# A search may prove hundreds of bounds a second, and a screen shows no more than this.
_SECONDS_BETWEEN_ANSWERS = 0.03


class Lane:
    """Runs calls of the library off the event loop. One that is cancelled stops its search."""

    def __init__(self, threads: int, most_seconds: float) -> None:
        self._pool = ThreadPoolExecutor(threads)
        # Jobs wait here, because the pool's own queue holds on to those that are cancelled.
        self._free_thread = asyncio.Semaphore(threads)
        self._most_seconds = most_seconds
        self._jobs = 0

    async def run(self, work: Callable[[], _Answer]) -> _Answer:
        if self._jobs >= _MOST_JOBS_IN_A_LANE:
            raise busy()
        stop = _core.StopFlag()

        def work_until_stopped() -> _Answer:
            stop.obey()
            return work()

        self._jobs += 1
        try:
            async with asyncio.timeout(self._most_seconds), self._free_thread:
                return await asyncio.wrap_future(self._pool.submit(work_until_stopped))
        except TimeoutError:
            cause = f"this took more than the {self._most_seconds} seconds that it may have"
            raise HeartlessError(cause, code="too-slow") from None
        except MemoryError as error:
            raise HeartlessError(str(error) or "out of memory", code="too-large") from None
        finally:
            self._jobs -= 1
            stop.set()

    async def follow(
        self, work: Callable[[Callable[[_Answer], None]], _Answer]
    ) -> AsyncIterator[_Answer]:
        """What `work` tells the function that it is given, and at last what it returns.

        An answer that is out of date before it is wanted is left out.
        """
        loop, has_news, latest = asyncio.get_running_loop(), asyncio.Event(), list[_Answer]()

        def tell(answer: _Answer) -> None:
            latest[:] = [answer]
            if not has_news.is_set():
                loop.call_soon_threadsafe(has_news.set)

        job = asyncio.ensure_future(self.run(lambda: work(tell)))
        job.add_done_callback(lambda _: has_news.set())
        # A stream that is dropped between two answers is never told so, but its request ends.
        request = asyncio.current_task()
        assert request is not None
        request.add_done_callback(lambda _: job.cancel() or job.cancelled() or job.exception())
        while await has_news.wait() and not job.done():
            has_news.clear()
            yield latest[0]
            await asyncio.wait((job,), timeout=_SECONDS_BETWEEN_ANSWERS)
        yield job.result()


class Workers:
    """Errands have a lane of their own, so that a click never waits behind a file or a search."""

    def __init__(self) -> None:
        self.errands = Lane(threads=2, most_seconds=20)
        self.files = Lane(threads=1, most_seconds=20)  # Reading holds the GIL.
        self.searches = Lane(threads=2, most_seconds=_core.MOST_CALL_SECONDS + 30)
        self._engine = _core.Engine(_SEARCH_THREADS)
        self._expiry: asyncio.TimerHandle | None = None

    def ask(self, name: str, tell: Callable[[Any], None] | None = None, **parameters: Any) -> Any:
        """The engine's reply to a call, worked out on this thread."""
        return self._engine.call(strict_request(name, parameters), tell)

    async def errand(self, name: str, **parameters: Any) -> Json:
        return Json(await self.errands.run(partial(self.ask, name, **parameters)))

    async def search(self, name: str, stream: bool = False, /, **parameters: Any) -> Response:
        work = partial(self.ask, name, **parameters)
        if stream:
            return await streamed(self.searches.follow(work))
        return Json(await self.searches.run(work))

    def keep_tables(self) -> None:
        """The solver's tables go once they have not been asked for in a while."""
        if self._expiry:
            self._expiry.cancel()
        loop = asyncio.get_running_loop()
        self._expiry = loop.call_later(_SECONDS_KEPT, self._engine.drop_tables)
