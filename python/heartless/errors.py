"""What bad input raises. Each message names the place and the rule."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from heartless._game.cards import Card


class HeartlessError(ValueError):
    """The base of every error that input can cause.

    The message is for people, and its wording may change. `code` is a stable word for programs,
    such as "must-follow-suit". An error with no narrower cause has the code of its class.
    """

    code: str = "invalid-input"

    def __init__(self, *args: object, code: str | None = None) -> None:
        super().__init__(*args)
        if code is not None:
            self.code = code


class InvalidRules(HeartlessError):
    """An unknown game or option, or options that make no sense together."""

    code = "invalid-rules"


class InvalidDeal(HeartlessError):
    """A deal, an ending or a record that cannot be read, or that the rules could not lead to."""

    code = "invalid-deal"


class IllegalMove(HeartlessError):
    """A move that the rules forbid. The state is left as it was."""

    code = "illegal-move"


class BadClaim(IllegalMove):
    """A claim that is not good. `defence` is play from here on in which it fails."""

    code = "bad-claim"
    defence: "tuple[Card, ...]" = ()


class InvalidQuestion(HeartlessError):
    """A question that the solver cannot be asked, or a limit that makes no sense."""

    code = "invalid-question"


class NoSuchRow(HeartlessError, IndexError):
    """A row number outside a batch."""

    code = "no-such-row"
