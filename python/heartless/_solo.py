"""One person's match against bots, as `heartless play` and the board both run and save it."""

import io
from collections.abc import Sequence
from typing import Any, BinaryIO, Self

from heartless._bot import Bot
from heartless._game.cards import Card
from heartless._game.checks import as_int, at, known_name
from heartless._game.labels import labels_of
from heartless._game.match import SLAM_CHOICES, Match
from heartless._game.rules import side_of, side_score, usual_seat
from heartless._game.state import State, rewound
from heartless._io.shared_file import SharedFile
from heartless._render.words import card_face, counted, seat_title
from heartless._solver import can_claim, claim, is_decided
from heartless.errors import BadClaim, IllegalMove
from heartless.formats import read_deals, write_deals

USUAL_LEVEL = "strong"

# These tell where a deal stood when it was written, which the next move makes untrue.
_DATED_LABELS = ("match", "scores", "turn", "legal")


class SoloMatch:
    """`match` holds every hand. No answer or error of this class tells where another card lies."""

    def __init__(
        self,
        match: Match,
        seat: int | None = None,
        level: str | None = None,
        undos: int = 0,
        labels: Sequence[dict[str, Any]] = (),
    ) -> None:
        self.match = match
        self.seat = usual_seat(match.rules) if seat is None else seat
        self.opponent = Bot(seed=match.seed, level=level or USUAL_LEVEL)
        self.undos = undos  # These tell a position from the same one, come back to.
        self.labels = labels  # Of each record that was read, since a Match keeps none.

    @classmethod
    def read(cls, source: str | BinaryIO) -> Self:
        records = []
        for entry in read_deals(source):
            records.append(entry.record())
            if "match" not in records[-1]:  # It is refused, however long the file is.
                break
        with at(source if isinstance(source, str) else source.name):
            match = Match.from_records(records)
        last = State.from_record(records[-1])
        meta = last.meta if isinstance(last.meta, dict) else {}
        level, undos = known_name(meta.get("level"), Bot.LEVELS), as_int(meta.get("undos")) or 0
        labels = [
            {key: value for key, value in labels_of(record).items() if key not in _DATED_LABELS}
            for record in records
        ]
        return cls(match, last.side[0] if last.side else None, level, undos, labels)

    def records(self) -> list[dict[str, Any]]:
        records = list(map(self._with_notes, self.match.to_records()))
        for record, labels in zip(records, self.labels, strict=False):
            record |= labels
        return records

    def bots_move(self) -> Card:
        return self.opponent.choose(self.match.view())

    def pass_in_words(self) -> str:
        rules = self.match.rules
        parts = [
            f"{counted(size, 'card')} to {seat_title(rules, to)}" for to, size in self._parcels()
        ]
        return f"Pass {', then '.join(parts)}"

    def moves_owed(self) -> int:
        """A pass is made whole, and any other move alone."""
        is_passing = self.match.state.phase == "passing"
        return sum(size for _, size in self._parcels()) if is_passing else 1

    def check_moves(self, moves: Sequence[Card]) -> None:
        """Raise IllegalMove unless the person, whose turn it is, may make these in turn."""
        state = self.match.state
        trial = state.copy()
        for number, card in enumerate(moves):
            # The engine's own reason could tell where a card is, such as in another seat's pass.
            if card.suit is not None and card not in state.hands[self.seat]:
                raise IllegalMove(f"you do not hold {card_face(card)}", code="not-in-hand")
            if card in moves[:number]:
                raise IllegalMove(f"{card_face(card)} is named twice", code="already-passed")
            trial.push(card)

    def claimed_rest(self) -> list[Card]:
        """The rest of the deal, if the person's claim is good wherever the unseen cards lie."""
        state = self.match.state
        if state.phase == "play" and not can_claim(self.match.view(self.seat)):
            raise BadClaim(
                "your claim is refused: the cards that you have seen do not prove that you take "
                "the rest, or that nothing is at stake"
            )
        return list(claim(state, self.seat).plays[len(state.plays) :])

    def is_decided(self) -> bool:
        """Whether the person has several cards left, and can tell that none of them matters."""
        view = self.match.view(self.seat)
        return len(view.hand) > 1 and is_decided(view)

    def moves_to_undo(self) -> int:
        """Back to the person's last choice: over forced cards, and to the start of a pass."""
        choices = [
            (depth, before.phase)
            for depth, (before, _) in enumerate(rewound(self.match.state), 1)
            if before.turn == self.seat and len(before.legal_moves()) > 1
        ]
        if not choices:
            return 0
        last_depth, last_phase = choices[0]
        return choices[-1][0] if last_phase == "passing" else last_depth

    def undo(self) -> None:
        if not (depth := self.moves_to_undo()):
            raise IllegalMove("you have made no move in this deal", code="no-move-to-undo")
        for _ in range(depth):
            self.match.state.pop()
        self.undos += 1

    def drop_unfinished_pass(self) -> None:
        """A pass is asked for whole, and a saved match may stop within one."""
        if self.seat in self.match.state.waiting and self.moves_to_undo():
            self.undo()

    def slam_choices(self) -> dict[str, list[int]]:
        """If the person has a slam to choose for, the totals that each choice leads to."""
        rules, chooser = self.match.rules, self.match.slam_chooser
        if chooser is None:
            return {}
        if self.seat not in (side_of(rules, chooser) if rules.partners == "pooled" else [chooser]):
            return {}
        return {choice: self.match._totals_after(choice) for choice in SLAM_CHOICES}

    def bots_slam_choice(self) -> str | None:
        return None if self.match.slam_chooser is None else self.opponent.choose_slam(self.match)

    def score_rows(self) -> list[tuple[str, list[int]]]:
        """The score sheet, without its sums: a deal's row is named by its number."""
        sheets, rows = self.match._sheets, []
        if any(sheets[0].totals):
            rows.append(("Start", sheets[0].totals))
        for before, deal, after in zip(sheets, self.match.scores, sheets[1:], strict=False):
            rows.append((str(after.deals), deal))
            columns = zip(before.totals, deal, after.totals, strict=True)
            if any(resets := [new - old - score for old, score, new in columns]):
                rows.append(("Reset", resets))
        return rows

    def sum_rows(self) -> list[tuple[str, list[int]]]:
        rules, totals = self.match.rules, self.match.totals
        if rules.partners != "separate":
            return [("Total", totals)]
        pairs = [side_score(rules, totals, side_of(rules, seat)) for seat in range(rules.players)]
        return [("Total", totals), ("Pair", pairs)]

    def _parcels(self) -> list[tuple[int, int]]:
        """Each receiver of the person's pass, and how many cards it gets."""
        passes = self.match.state._passes()
        return [(receiver, size) for giver, receiver, _, size in passes if giver == self.seat]

    def _with_notes(self, record: dict[str, Any]) -> dict[str, Any]:
        """Whatever else was added to a saved record's `meta` stays there."""
        meta = record.get("meta", {})
        meta = meta if isinstance(meta, dict) else {"notes": meta}
        if "names" not in meta or record.get("side", [self.seat]) != [self.seat]:
            seats = range(self.match.rules.players)
            meta["names"] = ["You" if each == self.seat else "Bot" for each in seats]
        meta |= {"level": self.opponent.level} | ({"undos": self.undos} if self.undos else {})
        return record | {"side": [self.seat], "meta": meta}


class MatchFile(SharedFile):
    """A match's file, in the format of its extension. It is written only if the match has moved."""

    _records: list[dict[str, Any]] | None = None

    def read(self) -> SoloMatch:
        with self.reading() as file:
            solo = SoloMatch.read(file)
        self._records = solo.records()
        return solo

    def save(self, solo: SoloMatch) -> None:
        if (records := solo.records()) != self._records:
            content, named = io.BytesIO(), known_name(self.path.suffix[1:], ("json", "csv", "pbn"))
            write_deals(records, content, named or "jsonl")
            self.write(content.getvalue())
            self._records = records
