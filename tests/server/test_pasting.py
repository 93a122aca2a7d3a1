"""A pasted game is shown as it would be read, and then replaces the rows and the rules together."""

import gzip

import pytest

from helpers import LOCK_RIDDLE


@pytest.fixture
def game(client):
    return "/api/games/" + client.post("/api/games", json={"kind": "assist"}).json()["id"]


def preview(client, game, text, **more):
    return client.post(f"{game}/transcript/preview", json={"text": text, **more}).raise_for_status().json()


def test_a_riddle_is_previewed_on_its_own_board_and_then_taken_in_one_move(client, game):
    read = preview(client, game, LOCK_RIDDLE)
    rules = read["rules"]
    assert (read["title"], read["refusal"], read["question"]) == ("Lock", None, None)
    assert [line["clue"] for line in read["lines"]] == [None, [1, 0], [0, 1], [0, 2], [0, 0], [0, 1]]
    assert read["usable"] and client.get(game).json()["version"] == 0
    pasted = client.post(f"{game}/transcript", json={"version": 0, "text": LOCK_RIDDLE, "rules": rules}).json()
    assert pasted["riddle"] and (pasted["view"]["version"], pasted["view"]["setup"]["rules"]) == (1, rules)
    review = client.get(f"{game}/review").json()["review"]
    assert all(row["given"] and not (row["habit"] or row["remarks"]) for row in review["rows"])
    assert "nobody's choice" in review["takeaway"] and not review["headline"]
    undone = client.post(f"{game}/undo", json={"version": 1}).json()
    assert (undone["title"], undone["round"]["rows"], undone["undo"]) == ("Classic", [], None)


def test_rows_count_as_pasted_only_while_the_paste_stands(client, game):
    def given():
        return [row["given"] for row in client.get(f"{game}/review").json()["review"]["rows"]]

    def change(path, **body):
        version = client.get(game).json()["version"]
        return client.post(f"{game}/{path}", json={"version": version, **body}).raise_for_status().json()

    rows = ["1122 1 0\n", "1344 0 1\n", "3526 1 2\n", "1462 1 1\n"]
    for count in range(1, 5):
        change("transcript", text="".join(rows[:count]))
    rules = client.get(game).json()["setup"]["rules"]
    assert client.get(game).json()["round"]["remaining"] == 1 and given() == [False] * 4
    change("rules", rules={**rules, "symbols": list("654321")})
    assert given() == [False] * 4
    change("transcript", text="".join(rows[::-1]))
    assert given() == [True] * 4
    change("undo")
    assert given() == [False] * 4
    change("redo")
    assert given() == [True] * 4


def test_a_game_that_was_won_is_no_riddle(client, game):
    assert not client.post(f"{game}/transcript", json={"version": 0, "text": "4462 4 0"}).json()["riddle"]


@pytest.mark.parametrize("text", ["", " \n", "# only a comment", "guess,black,white"])
def test_text_with_no_row_cannot_replace_a_game(client, game, text):
    assert not preview(client, game, text)["usable"]


@pytest.mark.parametrize(
    "text", ["0123 1 0", "1122 2 correct", "1122 2", "guess,correct\n1122,2", "Guess A B\n1122 1 0"]
)
def test_no_refusal_speaks_of_the_command_line(client, game, text):
    shown = preview(client, game, text)
    refused = client.post(f"{game}/transcript", json={"version": 0, "text": text})
    assert "--" not in str(shown) and "--" not in refused.text


def test_a_long_preview_keeps_both_ends_and_what_was_passed_over(client, game):
    lines = preview(client, game, "1122 1 0\n" * 500 + "Lunch\n" + "1122 1 0\n" * 500)["lines"]
    assert [(line["role"], line["text"]) for line in lines if line["role"] != "row"] == [
        ("gap", "460 more rows"),
        ("passed", "Lunch"),
        ("gap", "460 more rows"),
    ]
    assert (lines[0]["number"], lines[-1]["number"]) == (1, 1001)


def test_half_a_character_is_refused_like_any_other(client, game):
    body, json = b'{"text": "1122 1 0\\n11\\ud83d2 1 0"}', {"Content-Type": "application/json"}
    assert (
        client.post(f"{game}/transcript/preview", content=body, headers=json).json()["lines"][1]["text"] == "11?2 1 0"
    )


@pytest.mark.parametrize("data", ["[" * 40 + "é", "🔴🔴🟡🟡 ●○"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_becomes_text(client, data, encoding):
    for content in (data.encode(encoding), gzip.compress(data.encode(encoding))):
        assert client.post("/api/transcripts/file", content=content).json() == data


@pytest.mark.parametrize(
    ("data", "reason"), [(bytes(range(256)), "not text"), (b"1" * 1_000_001, "limit of 1 MB")], ids=["binary", "large"]
)
def test_a_file_that_cannot_be_a_game_is_refused(client, data, reason):
    assert reason in client.post("/api/transcripts/file", content=data).json()["message"]
