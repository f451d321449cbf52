import json

import pytest

HANDS = ["Q2.3..", "K.A4..", "A3.2..", "4.K5.."]
ENDING = " ".join(HANDS)


def test_text_words_a_file_and_standard_input_give_the_same(run, tmp_path):
    path = tmp_path / "my deals.txt"
    path.write_text(f"{ENDING}\r\n", encoding="utf-16")
    flags = ("--leader", "W", "--json")
    [record] = run("show", ENDING, *flags).objects
    assert (record["hands"], record["leader"]) == (HANDS, 3)
    for words in (HANDS, [path], ["-"], []):
        assert run("show", *words, *flags, stdin=ENDING).objects == [record]
    assert run("show", path, "-", *flags, stdin=ENDING).objects == [record, record]


def test_flags_supply_the_game_its_options_and_the_plays(run):
    options = ["Bonus-Card=td", "queen=5", 'values={"7C": 7}']
    flags = [word for option in options for word in ("--option", option)]
    outcome = run(
        "show", ENDING, "--game", "omnibus", *flags, "--json", "--leader", "3", "--plays", "4♠ qs"
    )
    [record] = outcome.objects
    assert (record["game"], record["plays"]) == ("omnibus", "4S QS")
    assert record["options"] == {"bonus_card": "TD", "queen": 5, "values": {"7C": 7}}


def test_a_records_own_keys_win_over_flags_with_a_note(run):
    record = {"game": "spot", "options": {"queen": 13}, "hands": HANDS, "leader": 1}
    flags = ("--game", "basic", "--option", "queen=1", "--option", "slam=none", "--json")
    outcome = run("show", *flags, stdin=f"{json.dumps(record)}\n" * 2)
    assert [(each["game"], each["options"]) for each in outcome.objects] == [
        ("spot", {"queen": 13, "slam": "none"})
    ] * 2
    assert outcome.err.count("--game") == outcome.err.count("--option queen") == 1


def test_a_hand_left_out_is_filled_from_the_pack_of_the_flags(run):
    flags = ("--game", "black-maria", "--option", "joker=True", "--json")
    [dealt] = run("deal", "--seed", 1, *flags).objects
    assert "X" in "".join(dealt["hands"])
    assert run("show", *dealt["hands"][:2], "-", *flags).objects[0]["hands"] == dealt["hands"]


@pytest.mark.parametrize("command", ["solve", "show"])
def test_a_bad_deal_names_its_line_and_the_good_ones_are_answered(run, tmp_path, command):
    path = tmp_path / "deals.txt"
    path.write_text(f"{ENDING}\n\nQ2.3.. K.A.. A3.2.. 4.K5..\n{{oops\n{ENDING}\n")
    outcome = run(command, path, "--leader", "W", "--json")
    assert outcome.status == 2
    assert ["error" in each for each in outcome.objects] == [False, True, True, False]
    assert [each["code"] for each in outcome.objects[1:3]] == ["invalid-deal"] * 2
    short, broken = outcome.err.splitlines()
    assert short.startswith(f"{path}:3: ")
    assert "East" in short
    assert broken.startswith(f"{path}:4: not valid JSON")
    outcome = run(command, path, "--leader", "W")
    assert (outcome.status, outcome.out.count("West to lead")) == (2, 2)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing.jsonl"], "missing.jsonl: No such file"),
        (["no/such/deals"], "No such file"),
        (["."], ".: "),
        (["-"], "no deal"),
        ([""], "empty"),
        (["A" * 300 + " B"], "cannot read"),
        ([ENDING], "leader"),
        ([ENDING, "--leader", "Q"], "leader"),
        ([ENDING, "--leader", "W", "--plays", "QS"], "West"),
        ([ENDING, "--game", "harts"], "hearts"),
        ([ENDING, "--option", "slam"], "KEY=VALUE"),
        ([ENDING, "--option", "salm=none"], "slam"),
        ([ENDING, "--option", "slam=none", "--option", "slam=self"], "twice"),
    ],
)
def test_bad_input_exits_with_2_and_one_message(run, arguments, cause):
    outcome = run("show", *arguments)
    assert (outcome.status, outcome.out) == (2, "")
    [message] = outcome.err.splitlines()
    assert cause in message


def test_a_files_name_is_not_read_as_markup(run, tmp_path):
    path = tmp_path / "[bold]:smile:.txt"
    path.write_text(ENDING)
    assert path.name in run("show", path, "--leader", "W").out
