import heartless as hl
import model


def test_a_seed_and_an_index_name_a_deal(run):
    flags = ("--game", "widow", "--option", "players=5", "--seed", 7, "--index", 3, "--count", 2)
    dealt = run("deal", *flags, "--json").objects
    assert [hl.State.from_record(record) for record in dealt] == [
        hl.State.random(hl.Rules("widow", players=5), seed=7, index=index) for index in (3, 4)
    ]


def test_a_deal_without_a_seed_is_new_and_says_how_to_get_it_again(run):
    [first], [second] = (run("deal", "--json").objects for _ in range(2))
    assert first["hands"] != second["hands"]
    assert run("deal", "--seed", first["meta"]["seed"], "--json").objects == [first]


def test_the_string_under_a_diagram_reads_back(run):
    for game in model.GAMES:
        text = run("deal", "--seed", 7, "--game", game).out.strip().splitlines()[-1]
        assert hl.State.parse(text, game) == hl.State.random(game, seed=7)


def test_the_game_is_not_an_option(run):
    outcome = run("deal", "--option", "game=spot")
    assert outcome.status == 2
    assert "--game" in outcome.err


def test_every_game_is_listed_with_its_players(run):
    words = run("games").words
    for game in model.GAMES:
        most = 6 if game in model.games.SHORT_PACK_GAMES else 7
        assert f" {game} {model.Game(game).players} (3-{most}) " in words


def test_a_games_options_are_listed(run):
    assert "bonus_card JD" in run("games", "omnibus").words
    assert run("games", "bridge").status == 2


def test_the_json_of_a_game_spells_out_its_rules(run):
    listed = run("games", "--json").objects
    assert [record["game"] for record in listed] == list(hl.GAMES)
    for record in listed:
        game = model.Game(record["game"])
        assert record["options"]["values"] == {c: n for c, n in game.values.items() if n}
        assert hl.Rules(record["game"], **record["options"]) == hl.Rules(record["game"])
