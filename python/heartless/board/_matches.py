"""The calls that play a match. It lives in the user's data folder, and is saved at every move."""

import asyncio
import math
import os
import secrets
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi import Path as InPath

from heartless._game.checks import file_faults, shown
from heartless._io.shared_file import ChangedError
from heartless._solo import USUAL_LEVEL, MatchFile, SoloMatch
from heartless.board import _schema as schema
from heartless.board._answers import Json, Record, error_dict
from heartless.board._replies import (
    FinishedDeal,
    ListedMatch,
    MatchSeen,
    Nothing,
    Progress,
    UnreadMatch,
)
from heartless.board._schema import Pool
from heartless.board._searches import Stream, streaming_call
from heartless.errors import HeartlessError

router = APIRouter(prefix="/matches", tags=["matches"])
over_matches = APIRouter(tags=["matches"])

_MOST_LISTED = 20


class SavedMatches:
    """`ask` makes a call of the engine, which keeps no match."""

    def __init__(self, folder: Path, ask: Callable[..., Record]) -> None:
        self._folder, self._ask = folder, ask
        self._lock = threading.Lock()

    def listed(self) -> list[Record]:
        """The last few that were played in. One that cannot be read is listed with its error."""
        found = []
        for path in self._latest():
            try:
                with self._lock:  # Windows cannot replace a file that is being read.
                    solo = MatchFile(path).read()
                found.append(
                    {"id": path.stem} | self._ask("standing", records=solo.strict_records())
                )
            except HeartlessError as error:
                if os.path.lexists(path):
                    found.append({"id": path.stem, "error": error_dict(error)})
        return found

    def records(self, match_id: str | None) -> list[list[Record]]:
        """Those of one match; or of each of the last few that can be read, the oldest first."""
        if match_id is not None:
            with self._opened(match_id) as file:
                return [file.read().strict_records()]
        found = []
        for path in reversed(self._latest()):
            with suppress(HeartlessError), self._lock:
                found.append(MatchFile(path).read().strict_records())
        return found

    def begin(self, **parameters: object) -> Record:
        reply = self._ask("begin-match", **parameters)
        path = self._folder / f"{time.strftime('%Y%m%d-%H%M')}-{secrets.token_hex(4)}.jsonl"
        with file_faults(path):
            self._folder.mkdir(parents=True, exist_ok=True)
        MatchFile(path).save(SoloMatch.from_records(reply.pop("records")))
        return {"id": path.stem, "file": str(path)} | reply

    def play(self, match_id: str, name: str, **parameters: object) -> Record:
        """If the call fails or is stopped, or another program saves first, nothing is saved."""
        with self._opened(match_id) as file:
            solo = file.read()
            reply = self._ask(name, records=solo.strict_records(), **parameters)
            try:
                file.save(SoloMatch.from_records(reply.pop("records"), solo.labels))
            except ChangedError:
                cause = "the match has moved on since, perhaps in another window"
                raise HeartlessError(cause, code="match-moved-on") from None
        return {"id": match_id, "file": str(file.path)} | reply

    def finished_deal(self, match_id: str, number: int) -> Record:
        with self._opened(match_id) as file:
            solo = file.read()
        reply = self._ask("finished-deal", records=solo.strict_records(), number=number)
        return reply | {"record": reply["record"] | solo.labels[number - 1]}

    def delete(self, match_id: str) -> None:
        with self._opened(match_id) as file:
            file.delete()

    def _latest(self) -> list[Path]:
        with file_faults(self._folder):
            paths = sorted(self._folder.glob("*.jsonl"), key=_time_of_saving, reverse=True)
        return paths[:_MOST_LISTED]

    @contextmanager
    def _opened(self, match_id: str) -> Iterator[MatchFile]:
        """An id is looked up among the folder's files, so it can name nothing outside."""
        with self._lock:
            paths = (path for path in self._folder.glob("*.jsonl") if path.stem == match_id)
            if (path := next(paths, None)) is None:
                raise HeartlessError(f"there is no saved match {shown(match_id)}", code="not-found")
            yield MatchFile(path)


def _time_of_saving(path: Path) -> float:
    """What is no file comes last, and so takes no match's place in the list."""
    with suppress(OSError):
        if path.is_file():
            return path.stat().st_mtime_ns
    return -math.inf


async def _saved(request: Request) -> SavedMatches:
    saved: SavedMatches = request.app.state.matches
    return saved


Saved = Annotated[SavedMatches, Depends(_saved)]
Id = Annotated[str, InPath(description="The name of its file, without `.jsonl`.")]
Turn = Annotated[str | None, Query(description="If given, it must be the match's `turn`.")]


class _Play:
    """What the calls that go on with a match share."""

    def __init__(self, match_id: Id, pool: Pool, saved: Saved, turn: Turn = None) -> None:
        self._id, self._pool, self._saved, self._turn = match_id, pool, saved, turn

    async def __call__(self, name: str, **parameters: object) -> Json:
        play = partial(self._saved.play, self._id, name, turn=self._turn, **parameters)
        # A move that was made counts, even if the page is reloaded while the bots think.
        return Json(await asyncio.shield(self._pool.errands.run(play)))


Play = Annotated[_Play, Depends()]


@router.get("", response_model=list[ListedMatch | UnreadMatch])
async def list_matches(pool: Pool, saved: Saved) -> Json:
    """The last twenty matches that were played in, the latest first."""
    return Json(await pool.errands.run(saved.listed))


@router.post("", response_model=MatchSeen, openapi_extra=schema.MAY_TAKE_A_DEAL)
async def begin_match(
    record: schema.AnyDeal,
    pool: Pool,
    saved: Saved,
    options: schema.Options,
    game: Annotated[str | None, Query(description="By default hearts, or the deal's.")] = None,
    seat: schema.Seat = None,
    level: schema.Level = USUAL_LEVEL,
    seed: schema.Seed = None,
) -> Json:
    """Begin a match against bots, from any position that is given.

    Like each call below, it returns at the person's next choice.
    """
    start = {"record": record, "game": game, "options": options or None}
    begin = partial(saved.begin, seat=seat, level=level or None, seed=seed, **start)
    return Json(await pool.errands.run(begin))


@router.get("/{match_id}", response_model=MatchSeen)
async def get_match(play: Play) -> Json:
    """Where a match stands."""
    return await play("match")


@router.post("/{match_id}/move", response_model=MatchSeen)
async def move(
    play: Play,
    cards: schema.Move,
    tutor: Annotated[
        bool, Query(description="A blunder is not made, but gets a `warning`.")
    ] = False,
) -> Json:
    """Make the person's move."""
    return await play("move", cards=cards, tutor=tutor)


@router.post("/{match_id}/hint", response_model=MatchSeen)
async def hint(play: Play) -> Json:
    """The match with `advice` for the person. Its deal is marked as having had a hint."""
    return await play("hint")


@router.post("/{match_id}/finish", response_model=MatchSeen)
async def finish(play: Play) -> Json:
    """Let a bot play out the person's hand."""
    return await play("finish")


@router.post("/{match_id}/claim", response_model=MatchSeen)
async def claim(play: Play) -> Json:
    """Finish the deal, if the person can take every trick or nothing is at stake."""
    return await play("claim")


@router.post("/{match_id}/undo", response_model=MatchSeen)
async def undo(play: Play) -> Json:
    """Take back the person's last choice in this deal."""
    return await play("undo")


@router.post("/{match_id}/slam", response_model=MatchSeen)
async def choose_slam(play: Play, choice: Literal["self", "others"]) -> Json:
    """Choose how the person's slam is scored."""
    return await play("slam", choice=choice)


@router.get("/{match_id}/deals/{number}", response_model=FinishedDeal)
async def finished_deal(
    match_id: Id, number: Annotated[int, InPath(ge=1)], pool: Pool, saved: Saved
) -> Json:
    """A deal that has been scored, with every hand. The first is number 1."""
    return Json(await pool.errands.run(lambda: saved.finished_deal(match_id, number)))


@router.delete("/{match_id}", response_model=Nothing)
async def delete_match(match_id: Id, pool: Pool, saved: Saved) -> Json:
    """Delete a match's file."""
    await pool.errands.run(lambda: saved.delete(match_id))
    return Json({})


@streaming_call("/progress", Progress, None, over_matches)
async def progress(
    pool: Pool,
    saved: Saved,
    id: Annotated[str | None, Query(description="One match. By default, the last twenty.")] = None,
    samples: schema.Samples = 1000,
    seed: schema.SampleSeed = 0,
    time_limit: schema.TimeLimit = 120,
    stream: Stream = False,
) -> Response:
    """What the person's mistakes have cost, its trend, and the commonest reasons."""
    matches = await pool.errands.run(lambda: saved.records(id))
    effort = {"samples": samples, "seed": seed, "time_limit": time_limit}
    return await pool.search("progress", stream, matches=matches, **effort)
