"""Every reply is held to its schema in /openapi.json, and may have no key that this leaves out."""

import json
import runpy

import pytest

import heartless as hl
from played import BLUNDER, match_on_its_second_deal, played
from samples import ROOT

jsonschema = pytest.importorskip("jsonschema_rs")


class Checked:
    def __init__(self, board):
        self._board, self.api = board, board.ask("GET", "/openapi.json").json
        for schema in self.api["components"]["schemas"].values():
            schema["additionalProperties"] = False
        self.unasked = {
            (method, path) for path, calls in self.api["paths"].items() for method in calls
        }

    def __call__(self, method, route, body=None, places=(), **query):
        path = f"/api/{route}"
        reply = self._board.ask(method.upper(), path.format(**dict(places)), body, **query)
        assert reply.status == 200, reply.text
        content = self.api["paths"][path][method]["responses"]["200"]["content"]
        schema = content[reply.headers.get_content_type()]["schema"]
        assert "$ref" in json.dumps(schema)
        for line in reply.text.splitlines():
            jsonschema.validate(schema | {"components": self.api["components"]}, json.loads(line))
        self.unasked.discard((method, path))
        return json.loads(line)


def deals():
    """In every phase, with every key that a record may have."""
    yield from (BLUNDER | {"meta": {"notes": "x"}, "side": [3]}, BLUNDER | {"plays": ""})
    yield {"hands": ["A...", "K...", "J...", "2..."], "leader": 0, "taken": ["2H", "", "", ""]}
    yield hl.State.random("black-maria", 1, passing=True).to_record()
    yield hl.State.random("polignac", 1, bidding=True).to_record()
    yield played("widow", players=7) | {"plays": ""}


def test_every_call_replies_as_its_schema_says(board):
    ask = Checked(board)
    for route in ("about", "games", "rules", "files"):
        ask("get", route)
    ask("get", "deal", game="polignac", from_start=True)
    ask("get", "probability", given="S=QS", cards_each=3)
    for judge, stream in (("bots", True), ("solver", False)):
        ask("post", "simulate", game="polignac", choice="bot", deals=2, judge=judge, stream=stream)
    puzzle = ask("get", "puzzle", goal="moon", seed=1)
    ask("post", "check-puzzle", BLUNDER | {"plays": ""})
    ask("post", "try-puzzle", puzzle["record"], goal="moon", cards=puzzle["keys"][:2])
    ask("post", "deal-rest", {"hands": ["QS", "", "", ""]})
    records = [*match_on_its_second_deal().to_records(), *deals(), {"hands": ["AS"] * 4}]
    ask("post", "read", "\n".join(map(json.dumps, records)))
    for record in deals():
        phase = ask("post", "legal-moves", record)["phase"]
        view = ask("post", "view", record, totals=",".join("1" * len(record["hands"])), seat=0)
        for route, body in (("write", record), ("position", record), ("position", view)):
            ask("post", route, body)
        ask("post", "review", record, samples=30, time_limit=0, stream=phase == "over")
        ask("post", "forecast", record, samples=30, slams=False)
        if phase != "over":
            for route, query in (("advise", {"samples": 30}), ("choose", {}), ("beliefs", {})):
                ask("post", route, record, **query)
        for stream in (False, True) if phase == "play" else ():
            ask("post", "solve", record, stream=stream, time_limit=0.1)
            ask("post", "summarize", record, stream=stream, time_limit=0.1)
    ask("post", "solve-selfish", BLUNDER | {"plays": "5S"})
    ask("post", "judge", BLUNDER | {"plays": "5S QS 6S"}, cards="KS", samples=30)
    ask("post", "review", hl.State.from_record(BLUNDER).view(3).to_record(), samples=30)
    places = {"match_id": ask("post", "matches", BLUNDER | {"plays": "5S QS 6S"})["id"]}
    assert "warning" in ask("post", "matches/{match_id}/move", None, places, cards="KS", tutor=True)
    for route in ("hint", "finish"):
        ask("post", f"matches/{{match_id}}/{route}", places=places)
    ask("post", "progress", id=places["match_id"], samples=30)
    memory = hl.View.from_memory("hearts", 2, "AQ2.T93.J84.KJ5", gone="2C 9C AC 3C", voids={3: "S"})
    ask("post", "position", memory.to_record())

    moon = hl.State.parse("N:...AKQJT98765432 ..AKQJT98765432. AKQJT98765432... .AKQJT98765432..")
    match = hl.Match(hl.Rules(passing="none", slam_choice="maker", length=3), 1, deals=[moon])
    seen = ask("post", "matches", level="simple")
    with open(seen["file"], "w", encoding="utf-8") as file:
        json.dump(match.to_records()[0] | {"side": [0]}, file)
    places = {"match_id": seen["id"], "number": 1}
    ask("post", "matches/{match_id}/claim", places=places)
    ask("post", "matches/{match_id}/slam", places=places, choice="others")
    while not (seen := ask("get", "matches/{match_id}", places=places))["page"]["can_undo"]:
        ask("post", "matches/{match_id}/move", places=places, cards=seen["moves"][0])
    ask("post", "matches/{match_id}/undo", places=places)
    ask("get", "matches/{match_id}/deals/{number}", places=places)
    ask("get", "matches")
    ask("delete", "matches/{match_id}", places=places)
    assert ask.unasked == set()


def test_the_javascript_types_are_those_of_the_schemas():
    declarations = runpy.run_path(str(ROOT / "tools/reply_types.py"))["declarations"]()
    assert (ROOT / "web/engine/replies.d.ts").read_text("utf-8") == f"{declarations}\n"
