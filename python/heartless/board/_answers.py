"""Answers and errors as they go over the wire."""

import json
from collections.abc import AsyncIterator
from typing import Any

from starlette.responses import JSONResponse, PlainTextResponse, Response, StreamingResponse

from heartless._render.words import sentence
from heartless.errors import HeartlessError

Record = dict[str, Any]

JSON_LINES = "application/x-ndjson"

# Any other error is a 400.
STATUS_OF_CODE = {
    "forbidden": 403,
    "not-found": 404,
    "method-not-allowed": 405,
    "too-slow": 408,
    "match-moved-on": 409,
    "too-large": 413,
    "invalid-request": 422,
    "busy": 429,
}


class Json(JSONResponse):
    def render(self, content: Any) -> bytes:
        return _encoded(content)


def _encoded(content: Any) -> bytes:
    """As ASCII, because a note may hold half of a surrogate pair, which UTF-8 cannot."""
    return json.dumps(content, allow_nan=False, separators=(",", ":")).encode()


def error_dict(error: HeartlessError) -> dict[str, str]:
    return {"code": error.code, "message": str(error)}


def busy() -> HeartlessError:
    return HeartlessError("too many requests are waiting: try again soon", code="busy")


def refusal(error: HeartlessError, *, as_text: bool = False) -> Response:
    """`as_text` is for a person, who sees the answer in place of a page."""
    status = STATUS_OF_CODE.get(error.code, 400)
    headers = {"retry-after": "1"} if error.code == "busy" else {}
    if as_text:
        return PlainTextResponse(sentence(str(error)), status, headers)
    return Json(error_dict(error), status, headers)


async def streamed(answers: AsyncIterator[Any]) -> StreamingResponse:
    """An answer a line. An error before the first has its own status; a later one is a line."""
    first = await anext(answers)

    async def lines() -> AsyncIterator[bytes]:
        yield _encoded(first) + b"\n"
        try:
            async for answer in answers:
                yield _encoded(answer) + b"\n"
        except HeartlessError as error:
            yield _encoded(error_dict(error)) + b"\n"

    return StreamingResponse(lines(), media_type=JSON_LINES)
