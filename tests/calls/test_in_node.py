"""What is particular to the JavaScript module."""

import json
import shutil
import subprocess

import pytest

import heartless as hl
from faces import in_dist, in_node, node
from hard_deal import HARD_DEAL
from played import bots_deal, played
from samples import ROOT

START = """
const { loadEngine, HeartlessError } = await import(process.argv[1]);
const engine = await loadEngine();
const hard = { call: "solve", record: JSON.parse(process.argv[2]), time_limit: 120 };
const codeOf = (...parts) => {
  try {
    engine.call(...parts);
    return "answered";
  } catch (error) {
    return error instanceof HeartlessError ? error.code : `${error}`;
  }
};
"""


def result_of(script):
    whole = f"{START} console.log(JSON.stringify(await (async () => {{ {script} }})()));"
    return json.loads(subprocess.check_output(node(whole, json.dumps(HARD_DEAL.to_record()))))


def test_a_search_tells_its_progress_and_stops_when_asked():
    told, reply = result_of("""
        const told = [];
        const options = { progress: (each) => told.push(each), interrupted: () => told.length };
        return [told, engine.call(hard, options)];""")
    assert told[0]["low"] <= reply["low"] < reply["high"] <= told[0]["high"]


def test_what_a_callback_throws_comes_out_of_the_call_and_the_engine_goes_on():
    assert result_of("""return [
        codeOf(hard, { progress() { throw new Error("mine"); } }),
        codeOf(hard, { interrupted: () => engine.call({ call: "about" }) }),
        codeOf({ call: "about" }),
    ];""") == ["Error: mine", "busy", "answered"]


def test_what_json_cannot_hold_is_refused_but_a_bigint_is_a_seed():
    *codes, record = result_of("""
        const loop = { call: "solve" };
        loop.record = loop;
        const deal = (seed) => codeOf({ call: "deal", seed });
        return [
          codeOf(loop), codeOf(), deal(NaN), deal(new Date()), deal(() => 1), deal(2 ** 60),
          deal("7".repeat(5e6)), deal(Array(1e9)), deal(undefined),
          engine.call({ call: "deal", seed: 2n ** 64n - 1n }),
        ];""")
    assert codes == [*["invalid-request"] * 6, "too-large", "too-large", "answered"]
    assert record == hl.State.random(seed=2**64 - 1).to_record()


def test_memory_that_is_refused_after_it_was_promised_only_slows_the_search():
    state = hl.State.random(seed=7)
    value, held = result_of(f"""
        const Memory = WebAssembly.Memory;
        WebAssembly.Memory = function ({{ initial }}) {{
          return new Memory({{ initial, maximum: 48 * 16 }});
        }};
        const small = await loadEngine();
        const record = {json.dumps(state.to_record())};
        const {{ sides }} = small.call({{ call: "summarize", record }});
        return [sides.map(({{ score }}) => score.value), small.memoryMb];""")
    assert (value, held <= 48) == ([26, 23, 26, 19], True)


def test_the_least_memory_is_enough_for_a_review_of_seven_seats_and_a_match():
    record = played("hearts", players=7)
    with in_node(48) as small:
        review = small.call("review", record=record, samples=30, time_limit=120)
        assert review == hl.analysis.review(hl.State.from_record(record), samples=30).to_dict()
        assert small.call("begin-match", seed=1)["moves_owed"] == 3


def test_the_example_plays_the_deal_that_python_does(tmp_path):
    shutil.copytree(in_dist(""), tmp_path, dirs_exist_ok=True)
    script = shutil.copy(ROOT / "examples/node/seat.mjs", tmp_path)
    lines = subprocess.check_output(["node", script], text=True).splitlines()
    assert [line.replace(",", ", ") for line in lines] == bots_deal()


@pytest.mark.skipif(not shutil.which("tsc"), reason="needs TypeScript")
def test_the_types_admit_the_example_and_catch_a_slip(tmp_path):
    shutil.copytree(in_dist(""), tmp_path, dirs_exist_ok=True)
    example = (ROOT / "examples/node/seat.mjs").read_text("utf-8")
    slips = ('engine.call({ call: "slove" });', 'engine.call({ call: "about" }).verison;')
    expected = "".join(f"// @ts-expect-error\n{slip}\n" for slip in slips)
    (tmp_path / "seat.mts").write_text(example + expected, "utf-8")
    flags = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022"]
    subprocess.run(["tsc", *flags, "seat.mts"], cwd=tmp_path, check=True)
