"""A drill is judged from its seed alone, and only the first answer to a question is tallied."""

import pytest

from pegwise import score
from pegwise.store import profiles


def answer(client, drill, question, given):
    body = {"seed": question["seed"], "answer": given, "tried": question["tally"]["tried"]}
    return client.post(f"/api/drills/{drill}", json=body).json()


def test_only_the_first_answer_counts(client):
    first = client.get("/api/drills/mark").json()
    right = list(score(first["secret"], first["waiting"]))
    for _ in range(2):
        assert answer(client, "mark", first, right)["tally"] == {"tried": 1, "passed": 1}
    second = client.get("/api/drills/mark").json()
    assert second["seed"] != first["seed"]
    assert answer(client, "mark", second, [4, 4])["judgement"]["outcome"] == "wrong"
    again = answer(client, "mark", second, list(score(second["secret"], second["waiting"])))
    assert again["judgement"]["outcome"] == "right"
    assert client.get("/api/drills").json() == {"mark": {"tried": 2, "passed": 1}}


def test_an_aside_is_not_counted_and_being_shown_is_no_pass(client):
    question = client.get("/api/drills/swap", params={"seed": "a"}).json()
    assert answer(client, "swap", question, question["notes"])["tally"] == {"tried": 0, "passed": 0}
    shown = answer(client, "swap", question, None)
    assert shown["judgement"]["pegs"] and shown["tally"] == {"tried": 1, "passed": 0}
    assert answer(client, "swap", question, shown["judgement"]["notes"])["judgement"]["outcome"] == "right"


@pytest.mark.parametrize(
    ("drill", "seed", "given", "status", "cause"),
    [
        ("chess", "a", None, 404, "no such drill"),
        ("mark", "a" * 65, None, 422, "64"),
        ("find", "a", [1, 2, 3, 9], 422, "9"),
        ("zero", "a", {"slots": [], "least": [], "most": []}, 422, "not for a board"),
    ],
)
def test_bad_input_is_refused_and_not_counted(client, drill, seed, given, status, cause):
    refused = client.post(f"/api/drills/{drill}", json={"seed": seed, "answer": given, "tried": 0})
    assert refused.status_code == status and cause in refused.json()["message"]
    assert client.get("/api/drills").json() == {}


def test_merging_a_tally_keeps_the_larger_counts(database):
    with database.writing() as db:
        for tally in [(5, 2), (4, 3), (4, 3)]:
            profiles.merge_drill_tally(db, "ann", "mark", *tally)
        assert (profiles.drill_tallies(db, "ann"), profiles.drill_tallies(db, "bob")) == ({"mark": (5, 3)}, {})
