import json

import heartless as hl


def test_a_puzzle_is_set_tried_and_checked(run):
    puzzle = next(hl.analysis.puzzles("omnibus", "duck", 4, seed=3, index=1))
    origin = {"seed": 3, "index": 1}
    flags = ("puzzle", "--game", "omnibus", "--goal", "duck", "--cards-each", 4, "--seed", 3)
    assert run(*flags, "--count", 2, "--json").objects[1] == puzzle.to_dict() | origin
    assert "key" not in run(*flags).out
    assert "The key" in run(*flags, "--solution").out

    wrong = next(card for card in puzzle.state.legal_moves() if card not in puzzle.keys)
    assert "does not duck Q♠" in run(*flags, "--index", 1, "--try", wrong).out
    [attempt] = run(*flags, "--index", 1, "--try", wrong, "--json").objects
    assert attempt == puzzle.answer(wrong).to_dict() | origin

    record = json.dumps(puzzle.to_dict()["record"])
    assert "It is sound." in run("puzzle", "-", "--goal", "duck", stdin=record).out


def test_a_position_takes_no_flag_of_a_random_puzzle(run):
    status, _, err = run("puzzle", "N:A... K... Q... J...", "--leader", "N", "--seed", 1)
    assert status == 2
    assert "go with no position" in err


def test_a_try_at_a_puzzle_that_was_never_seen_is_refused(run):
    status, _, err = run("puzzle", "--try", "QS")
    assert status == 2
    assert "--seed" in err
