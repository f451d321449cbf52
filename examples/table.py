"""A live table: one person in the South seat, and three bots.

    python examples/table.py

The person is shown only a View, and errors are told by their codes, as an app would translate them.
"""

from contextlib import suppress

import heartless as hl

YOU = 2
NAMES = ("North", "East", "You", "West")
WORDS = {
    "must-follow-suit": "You must follow suit.",
    "hearts-not-broken": "Hearts are not broken yet.",
    "wrong-pass-size": "Pass three cards.",
}


def your_move(match: hl.Match) -> None:
    state, view = match.state, match.view(YOU)
    for trick in view.tricks[-1:]:
        print("Last trick:", *trick.cards, "won by", NAMES[trick.winner])
    print("Table:", *view.trick, "\nHand:", view.hand)
    answer = input(f"Pass or play from {view.legal_moves()}, or claim > ").strip()
    try:
        if answer == "claim" and not hl.can_claim(view):
            print("What you have seen does not prove that claim.")
        elif answer == "claim":
            for card in hl.claim(state, YOU).plays[len(state.plays) :]:
                state.push(card)
        elif view.phase == "passing":
            state.pass_cards(YOU, answer)
        else:
            state.push(answer)
    except hl.IllegalMove as error:
        print(WORDS.get(error.code, f"That cannot be done ({error.code})."))


def play(match: hl.Match, bot: hl.Bot) -> None:
    while not match.is_over:
        state = match.state
        for seat in set(state.waiting) - {YOU}:  # The bots need not wait for the person.
            state.pass_cards(seat, bot.advise(match.view(seat))[0].cards)
        while not state.is_over:
            if state.turn == YOU:
                your_move(match)
            else:
                state.push(bot.choose(match.view()))
        match.score_deal()
        print("Totals:", dict(zip(NAMES, match.totals, strict=True)))
    print("Won by", " and ".join(NAMES[seat] for seat in match.winners))


if __name__ == "__main__":
    with suppress(EOFError, KeyboardInterrupt):
        play(hl.Match(hl.Rules("hearts", length=4)), hl.Bot())
