import heartless as hl

GUARDED = ("--given", "S=Qxx.*.*.*")
QUEEN = ("--choice", "pass QS", "--choice", "keep QS")


def test_simulate_prints_what_the_library_finds(run):
    found = hl.analysis.simulate(
        "hearts", {"S": "Qxx.*.*.*"}, choices=["pass QS", "keep QS"], deals=50, seed=1
    )
    arguments = ("simulate", *GUARDED, *QUEEN, "--deals", 50, "--seed", 1)
    assert run(*arguments, "--json").objects == [found.to_dict()]
    assert run(*arguments).words == " ".join(str(found).split())


def test_the_conditions_for_a_seat_add_up(run):
    flags = ("--given", "S=QS", "--given", "S=hearts>=2", "--cards-each", 4, "--seed", 1)
    [record] = run("deal", *flags, "--json").objects
    wanted = hl.State.random(seed=1, given={"S": "QS, hearts>=2"}, cards_each=4)
    assert hl.State.from_record(record) == wanted


def test_advise_takes_a_suspicion(run):
    arguments = ("advise", "K76543.82.AJ.Q84", "--plays", "2C 7C AC", "--samples", 30, "--json")
    [advice] = run(*arguments, "--given", "E=QS").objects
    assert (advice["beliefs"]["QS"][1], advice["given"]) == (1, {"E": "QS"})
    assert "supposes E=QS" in run(*arguments[:-1], "--given", "E=QS").words


def test_a_condition_with_no_seat_is_refused(run):
    for given in ("QS", "hearts>=5"):
        status, out, err = run("deal", "--given", given)
        assert (status, out) == (2, "")
        assert "write SEAT=CONDITIONS" in err
