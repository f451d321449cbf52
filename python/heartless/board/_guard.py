"""What stands between the port and the application: who may ask, how much, and for how long."""

import asyncio
import re
import secrets
from contextlib import suppress

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from heartless.board._answers import busy, refusal
from heartless.errors import HeartlessError

MOST_BYTES = 4_000_000
_MOST_BYTES_IN_ALL = 4 * MOST_BYTES
_SMALL_BYTES = 64_000  # A body of this size always has room, so that uploads hold up no click.
_SECONDS_FOR_THE_BODY = 10

# With any port, since a tunnel such as `ssh -L` has one of its own.
_LOOPBACK_HOST = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:[0-9]+)?")


class _Body:
    """A request's body, as it arrives. `size` is how many of its bytes are being kept."""

    def __init__(self, receive: Receive) -> None:
        self._receive = receive
        self.size = 0
        self.has_more = True
        self.is_abandoned = False

    async def next_chunk(self) -> bytes:
        message = await self._receive()
        self.has_more = message.get("more_body", False)
        self.is_abandoned = message["type"] == "http.disconnect"
        return bytes(message.get("body", b""))

    async def discard(self) -> None:
        """To hang up on a client that is still sending would lose it the answer."""
        self.size = 0
        with suppress(TimeoutError):
            async with asyncio.timeout(_SECONDS_FOR_THE_BODY):
                while self.has_more:
                    await self.next_chunk()


class Guard:
    """ASGI middleware. `policy` is the content security policy of every answer."""

    def __init__(self, app: ASGIApp, token: str, policy: str) -> None:
        self._app, self._token = app, token.encode()
        self._bodies = set[_Body]()  # Of the requests that have not ended.
        self._headers = {
            "content-security-policy": policy,
            "x-content-type-options": "nosniff",
            "cross-origin-resource-policy": "same-origin",
            "referrer-policy": "same-origin",
            "cache-control": "no-store",
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_all_but_the_end(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(self._headers)
                await send(message)
            else:
                await send({**message, "more_body": True})

        self._bodies.add(body := _Body(receive))
        try:
            await self._answer(Request(scope, receive), body, send_all_but_the_end)
            if body.has_more:
                await body.discard()
            # This waits for a client that is slow to read, whose body meanwhile keeps its room.
            await send({"type": "http.response.body"})
        finally:
            self._bodies.remove(body)

    async def _answer(self, request: Request, body: _Body, send: Send) -> None:
        try:
            self._admit(request)
            content = await self._read(request, body)
        except HeartlessError as error:
            response = refusal(error, as_text="text/html" in request.headers.get("accept", ""))
            response.headers["connection"] = "close"
            await response(request.scope, request.receive, send)
        else:
            if not body.is_abandoned:
                await self._serve_while_wanted(request.scope, content, request.receive, send)

    def _admit(self, request: Request) -> None:
        """A page from the web can reach loopback, even under a host name of its own."""
        host = request.headers.get("host", "").lower()
        if not _LOOPBACK_HOST.fullmatch(host):
            raise _forbidden("the board answers only at 127.0.0.1 and localhost")
        if request.headers.get("origin", f"http://{host}") != f"http://{host}":
            raise _forbidden("the board does not answer other sites' pages")
        scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
        token = bearer if scheme.lower() == "bearer" else request.query_params.get("token", "")
        if not secrets.compare_digest(token.encode(errors="replace"), self._token):
            raise _forbidden(
                "the token is missing or out of date: use the address that `heartless board` "
                "printed when it last started"
            )

    async def _read(self, request: Request, body: _Body) -> bytes:
        _check_size(int(request.headers.get("content-length", 0)))
        chunks = []
        try:
            async with asyncio.timeout(_SECONDS_FOR_THE_BODY):
                while body.has_more:
                    chunks.append(await body.next_chunk())
                    body.size += len(chunks[-1])
                    _check_size(body.size)
                    self._check_room(body)
        except TimeoutError:
            cause = f"the request did not arrive within {_SECONDS_FOR_THE_BODY} seconds"
            raise HeartlessError(cause, code="too-slow") from None
        return b"".join(chunks)

    def _check_room(self, body: _Body) -> None:
        if body.size > _SMALL_BYTES and sum(b.size for b in self._bodies) > _MOST_BYTES_IN_ALL:
            raise busy()

    async def _serve_while_wanted(
        self, scope: Scope, body: bytes, receive: Receive, send: Send
    ) -> None:
        """Cancel the request if its client hangs up, which stops any search that it began."""
        inbox = asyncio.Queue[Message]()
        inbox.put_nowait({"type": "http.request", "body": body})
        serving = asyncio.ensure_future(self._app(scope, inbox.get, send))
        hanging_up = asyncio.ensure_future(receive())
        try:
            await asyncio.wait((serving, hanging_up), return_when=asyncio.FIRST_COMPLETED)
        finally:
            hanging_up.cancel()
            serving.cancel()
        await asyncio.wait((serving,))
        if not serving.cancelled():
            serving.result()


def _forbidden(why: str) -> HeartlessError:
    return HeartlessError(why, code="forbidden")


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise HeartlessError(f"a request may hold at most {MOST_BYTES:,} bytes", code="too-large")
