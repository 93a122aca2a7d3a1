"""`pegwise review` with no file."""

import json


def reviewed_guesses(pegwise):
    return [row["guess"] for row in json.loads(pegwise("review", "--json").stdout)["rows"]]


def test_it_reviews_the_last_game_and_names_it(pegwise):
    pegwise("play", "--seed", "plums", stdin="1122\ngive up\n")
    pegwise("play", "--seed", "2027-01-01", stdin="3211\n3265\n")
    shown = " ".join(pegwise("review").stdout.split())
    assert "challenge 2027-01-01" in shown and "You won in 2 guesses." in shown and "The expert" in shown


def test_json_is_under_the_games_own_rules(pegwise):
    pegwise("play", "--seed", "plums", "--pegs", 3, "--symbols", "abc", stdin="aab\ngive up\n")
    done = pegwise("review", "--json", "--preset", "super")
    (row,) = json.loads(done.stdout)["rows"]
    assert (row["guess"], row["before"]) == ("aab", 27) and "challenge plums" in done.stderr


def test_it_passes_over_live_rounds_and_puzzles_and_those_with_no_guess(pegwise):
    pegwise("play", "--seed", "2027-01-01", stdin="3211\n3265\n")
    pegwise("play", "--seed", "plums", stdin="1122\n")
    pegwise("play", stdin="give up\n")
    pegwise("puzzle", "--seed", "plums", stdin="give up\n")
    pegwise("puzzle", "--seed", "pears", stdin="1111\ngive up\n")
    assert reviewed_guesses(pegwise) == ["3211", "3265"]


def test_the_last_game_is_the_last_to_end(pegwise):
    pegwise("play", "--seed", "plums", stdin="1122\n")
    pegwise("play", "--seed", "2027-01-01", stdin="3265\n")
    pegwise("play", "--seed", "plums", stdin="give up\n")
    assert reviewed_guesses(pegwise) == ["1122"]


def test_a_finished_round_of_a_match_that_goes_on(pegwise):
    pegwise("match", "--players", "Ann,Bob", "--rounds", 4, stdin="1111\n1111\n4462\n1122\n4462\n3333\n1234\n")
    assert reviewed_guesses(pegwise) == ["1122", "4462"]
    assert "Ann against Bob, round 2 of 4" in pegwise("review", "--json").stderr


def test_with_no_finished_game_it_says_so(pegwise):
    done = pegwise("review", "--json", status=2)
    assert "no finished game" in done.stderr and not done.stdout
