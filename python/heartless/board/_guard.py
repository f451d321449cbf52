"""What stands between the port and the application: who may ask, how much, and for how long."""

import asyncio
import secrets

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from heartless._render.words import sentence
from heartless.board._answers import refusal
from heartless.errors import HeartlessError

MOST_BYTES = 4_000_000
_SECONDS_FOR_THE_BODY = 10


class Guard:
    """ASGI middleware. `policy` is the content security policy of every answer."""

    def __init__(self, app: ASGIApp, token: str, port: int, policy: str) -> None:
        self._app, self._token = app, token.encode()
        self._hosts = {name + f":{port}" * (port != 80) for name in ("127.0.0.1", "localhost")}
        self._headers = {
            "content-security-policy": policy,
            "x-content-type-options": "nosniff",
            "cross-origin-resource-policy": "same-origin",
            "referrer-policy": "same-origin",
            "cache-control": "no-store",
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(self._headers)
            await send(message)

        request = Request(scope)
        try:
            self._admit(request)
            body = await _read_body(request, receive)
        except HeartlessError as error:
            response: Response = refusal(error)
            if "text/html" in request.headers.get("accept", ""):  # A person will read it.
                response = PlainTextResponse(sentence(str(error)), response.status_code)
            await response(scope, receive, send_with_headers)
            return
        if body is not None:
            await self._serve_while_wanted(scope, body, receive, send_with_headers)

    def _admit(self, request: Request) -> None:
        """A page from the web can reach loopback, even under a host name of its own."""
        host = request.headers.get("host", "").lower()
        if host not in self._hosts:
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


async def _read_body(request: Request, receive: Receive) -> bytes | None:
    """None if the client has gone."""
    too_large = HeartlessError(f"a request may hold at most {MOST_BYTES:,} bytes", code="too-large")
    if int(request.headers.get("content-length", 0)) > MOST_BYTES:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(_SECONDS_FOR_THE_BODY):
            while (message := await receive())["type"] == "http.request":
                body += message.get("body", b"")
                if len(body) > MOST_BYTES:
                    raise too_large
                if not message.get("more_body"):
                    return bytes(body)
    except TimeoutError:
        cause = f"the request did not arrive within {_SECONDS_FOR_THE_BODY} seconds"
        raise HeartlessError(cause, code="too-slow") from None
    return None
