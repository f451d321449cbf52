"""What bad input raises. Each message names the place and the rule."""


class HeartlessError(ValueError):
    """The base of every error that input can cause."""


class InvalidRules(HeartlessError):
    """An unknown game or option, or options that make no sense together."""


class InvalidDeal(HeartlessError):
    """A deal, an ending or a record that cannot be read, or that the rules could not lead to."""


class IllegalMove(HeartlessError):
    """A move that the rules forbid. The state is left as it was."""


class InvalidQuestion(HeartlessError):
    """A question that the solver cannot be asked, or a limit that makes no sense."""
