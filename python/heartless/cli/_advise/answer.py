"""What `advise` prints for one view."""

import heartless as hl
from heartless._advice import advice_of, read_choices
from heartless._core import advice_page, advice_record, plays_for_match
from heartless._render.diagram import heading
from heartless._render.words import card_face, cards_by_seat, hand_line, seat_title
from heartless.cli._advise.seen import naming_the_flag
from heartless.cli._output import (
    draw,
    draw_advice,
    draw_blocks,
    is_shared_pass,
    print_json,
    progress,
    say,
)

_MOST_PASSES = 10
_MOST_PLACES = 4


def answer_view(
    bot: hl.Bot, choices: list[str], as_json: bool, view: hl.View, place: str = ""
) -> None:
    named = read_choices(choices, view.phase)
    with progress() as announce, naming_the_flag():
        announce("Sampling deals")
        found = bot._core.advise(view, named)
    if view.phase == "passing":
        found = [each for rank, each in enumerate(found) if rank < _MOST_PASSES or each.is_asked]
    holders = {hl.Card(card): chances for card, chances in bot._core.likely_holders(view)}
    if as_json:
        record = advice_record(view, found)
        for choice, each in zip(record["choices"], found, strict=True):
            choice["asked"] = each.is_asked
        beliefs = {str(card): [round(p, 3) for p in chances] for card, chances in holders.items()}
        print_json(record | {"beliefs": beliefs})
        return
    asked = [each.moves for each in found if each.is_asked]
    draw_blocks(heading(view.rules, place))
    draw(f"{seat_title(view.rules, view.seat)} holds  {hand_line(view.rules, view.hand)}")
    if passing := advice_page(view, [])["passing"]:
        say(f"To pass: {passing}")
    if view.trick:
        say(f"On the table: {cards_by_seat(view.rules, view.seat - len(view.trick), view.trick)}")
    draw()
    draw_advice(view, list(map(advice_of, found)), asked)
    draw()
    if holders:
        say("Where the dangerous cards probably lie:")
        for card, chances in holders.items():
            draw(f"  {card_face(card)}: {_places(view.rules, chances)}")
        draw()
    say(_key(view, has_asked=bool(asked)), "dim")
    draw()


def _key(view: hl.View, has_asked: bool) -> str:
    rules, is_match = view.rules, plays_for_match(view.rules._core, view.totals or ())
    sentences = {
        "The score is for the whole deal, with a 95% margin; low is good.": True,
        '"Behind" also counts what the others score.': not is_match,
        '"Behind" is mostly the chance of the match, counted in points.': is_match,
        "All win but the seats that lose.": is_match and rules._core.target_loses,
        "The cards taken and the moon are the pair's.": rules.partners == "pooled",
        "The cards go to the seats in turn, from your left.": is_shared_pass(view),
        "Who took the cards gone is sampled: --points would say.": _samples_points(view),
        "A * marks your own choice.": has_asked,
    }
    return " ".join(sentence for sentence, holds in sentences.items() if holds)


def _samples_points(view: hl.View) -> bool:
    record = view.to_record()
    return "points" not in record and bool(hl.Cards(record.get("gone", ())) & view.rules.values)


def _places(rules: hl.Rules, chances: list[float]) -> str:
    names = [*(seat_title(rules, seat) for seat in range(rules.players)), "the widow"]
    likeliest = sorted(zip(names, chances, strict=True), key=lambda pair: -pair[1])
    return ", ".join(f"{name} {chance:.0%}" for name, chance in likeliest[:_MOST_PLACES] if chance)
