"""A bot's advice, drawn for a person."""

from collections.abc import Sequence

import heartless as hl
from heartless._render.words import card_name, card_names
from heartless.cli._estimates import Estimate
from heartless.cli._output import draw_table

_HEADINGS = {"passing": "Pass", "bidding": "Bid", "play": "Card"}


def draw_advice(view: hl.View, advice: Sequence[hl.Advice]) -> None:
    rows = [
        [_name(view, each.cards), str(Estimate(each.expected, each.error)), f"{each.cost:.1f}"]
        for each in advice
    ]
    draw_table([_HEADINGS[view.phase], "Expected score", "Behind the best"], rows)


def _name(view: hl.View, cards: hl.Cards) -> str:
    # A pass to several seats is shared out in the order in which the bot lists its cards.
    is_shared = any(step.endswith("each") for step in view.rules.passing)
    return " ".join(map(card_name, cards)) if is_shared else card_names(view, cards)
