"""The application, and the server that puts it on a port of the loopback address."""

import secrets
import socket
import threading
import webbrowser
from collections.abc import Iterable
from contextlib import ExitStack
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import uvicorn
from fastapi import APIRouter, Depends, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.security import APIKeyQuery, HTTPBearer
from platformdirs import user_data_path
from starlette.exceptions import HTTPException
from starlette.responses import HTMLResponse, Response
from starlette.types import ASGIApp

from heartless._game.checks import hint, shown
from heartless.analysis._page import board_page
from heartless.board import _deals, _matches, _puzzles, _searches
from heartless.board._answers import STATUS_OF_CODE, refusal
from heartless.board._guard import Guard
from heartless.board._reading import listed_deals
from heartless.board._replies import Fault
from heartless.board._workers import Workers
from heartless.errors import HeartlessError
from heartless.formats import Entry

_LOOPBACK = "127.0.0.1"

_ALLOWED = "connect-src 'self'; img-src data:"

_REDIRECT = """<!doctype html>
<title>heartless</title>
<meta http-equiv="refresh" content="0;url={0}">
<a href="{0}">Open the board</a>
"""


class Board(uvicorn.Server):
    """It listens from the moment that it is made, and answers once `serve_forever` is called."""

    def __init__(self, entries: Iterable[Entry], port: int = 0) -> None:
        files, token = listed_deals(entries, "hearts", {}), secrets.token_urlsafe(24)
        try:
            self._socket = socket.create_server((_LOOPBACK, port))
        except OSError as error:
            cause = str(error.strerror).partition(" (while")[0]
            raise HeartlessError(f"cannot listen on port {port}: {cause}") from None
        self._redirect = ExitStack()
        # Otherwise each line of a stream waits for the last to be acknowledged.
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        port = self._socket.getsockname()[1]
        self.address = f"http://{_LOOPBACK}:{port}/?token={token}"
        folder = user_data_path("heartless", appauthor=False) / "matches"
        app = _application(files, folder, token)
        super().__init__(
            uvicorn.Config(
                app, lifespan="off", ws="none", proxy_headers=False, log_config=None, log_level=40
            )
        )

    def open_in_browser(self) -> None:
        """Through a file in a private folder, because every user can see a command line."""
        folder = TemporaryDirectory(prefix="heartless-", ignore_cleanup_errors=True)
        page = Path(self._redirect.enter_context(folder), "board.html")
        page.write_text(_REDIRECT.format(self.address), "ascii")
        # A browser may not return until it is closed.
        threading.Thread(target=webbrowser.open, args=[page.as_uri()], daemon=True).start()

    def serve_forever(self) -> None:
        with self._socket:
            self.run([self._socket])

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Hanging up stops the searches, which uvicorn would otherwise wait for."""
        self._redirect.close()  # After SIGTERM, uvicorn does not return to its caller.
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        await super().shutdown(sockets)


def _application(files: dict[str, Any], folder: Path, token: str) -> ASGIApp:
    app = FastAPI(
        title="heartless",
        version=version("heartless"),
        summary="An engine and an exact solver for the Hearts family of card games.",
        docs_url=None,  # Those pages load their scripts from the network.
        redoc_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
        exception_handlers={
            HeartlessError: _refuse,
            RequestValidationError: _refuse_parameters,
            HTTPException: _refuse_route,
        },
    )
    app.state.workers, app.state.files = Workers(), files
    app.state.matches = _matches.SavedMatches(folder, app.state.workers.ask)

    # These two only describe the token. The guard checks it.
    header, query = HTTPBearer(auto_error=False), APIKeyQuery(name="token", auto_error=False)
    checks = [Depends(header), Depends(query), Depends(_refuse_unknown_parameters)]
    errors: dict[int | str, Any] = {
        each: {"model": Fault} for each in (400, *STATUS_OF_CODE.values())
    }
    api = APIRouter(prefix="/api", responses=errors, dependencies=checks)
    for module in (_deals, _searches, _puzzles, _matches):
        api.include_router(module.router)
    api.include_router(_matches.over_matches)
    app.include_router(api)

    app.state.parameters = {
        call["operationId"]: [each["name"] for each in call.get("parameters", [])]
        for calls in app.openapi()["paths"].values()
        for call in calls.values()
    }

    page, policy = board_page({}, secret=token, allowed=_ALLOWED)

    @app.get("/", include_in_schema=False)
    async def board() -> HTMLResponse:
        return HTMLResponse(page)

    return Guard(app, token, f"{policy}; frame-ancestors 'none'")


async def _refuse_unknown_parameters(request: Request) -> None:
    """A slip such as `sid` for `side` would otherwise be answered for another side."""
    known = [*request.app.state.parameters[request.scope["endpoint"].__name__], "token"]
    for name in request.query_params.keys() - known:
        cause = f"this call has no parameter {shown(name)}: {hint(name, known)}"
        raise HeartlessError(cause, code="invalid-request")


async def _refuse(_: Request, error: HeartlessError) -> Response:
    return refusal(error)


async def _refuse_parameters(_: Request, error: RequestValidationError) -> Response:
    fault = error.errors()[0]
    given = "" if fault["input"] is None else f" (it is {shown(fault['input'])})"
    cause = f"{fault['loc'][1]}: {fault['msg'][:1].lower()}{fault['msg'][1:]}{given}"
    return refusal(HeartlessError(cause, code="invalid-request"))


async def _refuse_route(request: Request, error: HTTPException) -> Response:
    cause = f"there is no call {request.method} {shown(request.scope['path'])}: see /openapi.json"
    code = "method-not-allowed" if error.status_code == 405 else "not-found"
    response = refusal(HeartlessError(cause, code=code))
    response.headers.update(error.headers or {})
    return response
