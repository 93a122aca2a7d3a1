"""What programs get back: every route's answer, every command's JSON and everything that the library returns.

fixtures/shapes-1.0.json holds the type at each path, as release 1.0 gave it, and shapes-2.0.json holds the paths that
2.0 added. Paths may be added, and none may change.
"""

import dataclasses
import json
import re
from collections import defaultdict
from pathlib import Path

import httpx2
import pytest

import pegwise as library
from helpers import Server, ask, board_of, code, send

FIXTURES = Path(__file__).parents[1] / "fixtures"
GAME = "1122 1 0\n1333 0 0\n4424 2 1\n4452 3 0\n4462 4 0\n"
SLIP = "1122 1 0\n1333 0 0\n4424 1 2\n4452 3 0\n"
KEYED_BY_DATA = (".mistakes", ".next")


def paths_in(value, path):
    """Each field of a library value is listed with its position too, since programs may rely on the order."""
    yield path, type(value).__name__
    if dataclasses.is_dataclass(value) or hasattr(value, "_fields"):
        names = getattr(value, "_fields", None) or [field.name for field in dataclasses.fields(value)]
        for position, name in enumerate(names):
            if not name.startswith("_"):
                yield from paths_in(getattr(value, name), f"{path}.{position}:{name}")
    elif isinstance(value, dict):
        for key, inner in value.items():
            yield from paths_in(inner, f"{path}.{'*' if path.endswith(KEYED_BY_DATA) else key}")
    elif isinstance(value, list | tuple):
        for inner in value:
            yield from paths_in(inner, f"{path}[]")


def shapes_of(answers):
    types = defaultdict(set)
    for name, value in answers:
        for path, kind in paths_in(value, name):
            types[path].add(kind)
    return {path: " | ".join(sorted(kinds)) for path, kinds in sorted(types.items())}


def library_answers():
    board, broken = board_of("1122 1 0", "1333 0 0"), library.read_game(SLIP)
    played = library.Round().hide((4, 4, 6, 2)).guess((1, 1, 2, 2))
    match = library.Match.start(terms=library.Terms(rounds=2)).update(played.guess((4, 4, 6, 2)))
    strategy, reviewed = library.solve(library.Rules(3, 3), "knuth"), library.review(library.read_game(GAME))
    yield "PRESETS", library.PRESETS
    yield "score", library.score((1, 2, 3, 4), (1, 1, 2, 2))
    yield "read_code", library.read_code("1122")
    yield "read_game", broken
    yield "write_code", library.write_code((1, 1, 2, 2), board.rules)
    yield "write_game", library.write_game(board)
    yield "possible_codes", library.possible_codes(board, 2)
    yield "remaining", library.remaining(board)
    yield "Round", played.ask((1, 3, 3, 3))
    yield "Match", match
    yield "Match figures", {"scores": match.scores, "points": match.points(0), "makers": match.makers}
    yield "advise", library.advise(board, seconds=60)
    yield "advise", library.advise(board, "knuth", seconds=60)
    yield "assist", library.assist(board)
    yield "assist", library.assist(broken)
    yield "review", reviewed
    yield "RowReview.mistake", [row.mistake for row in reviewed.rows]
    yield "solve", strategy
    yield "Strategy", {name: getattr(strategy, name) for name in ("distribution", "total", "mean", "worst", "opener")}
    yield "Strategy.games", list(strategy.games())


def lowest_fit(board):
    return library.possible_codes(board, 1)[0]


def library_answers_added_in_2_0():
    board, small = board_of("1122 1 0", "1333 0 0"), library.Rules(3, 3)
    yield "split", list(library.split(board, (4, 4, 2, 4)).items())
    for text in (GAME[:27], SLIP):
        yield "explain", library.explain(library.read_game(text))
    for sample in (None, 5):
        report = library.evaluate(lowest_fit, small, sample=sample, seconds=60)
        yield "evaluate", report
        yield "Evaluation", {name: getattr(report, name) for name in ("games", "total", "mean", "worst", "margin")}
    with pytest.raises(library.BreakerError) as failed:
        library.evaluate(lambda _: (9, 9, 9), small)
    yield "BreakerError", {"secret": failed.value.secret, "board": failed.value.board}


def command_answers(pegwise, folder):
    small, tree, history = ("--pegs", 3, "--colours", 3), folder / "tree.json", folder / "history.json"
    pegwise("play", "--seed", "2027-01-01", stdin="1111\n3265\n")
    for arguments, stdin, status in [
        (["score", "4462", "1122"], "", 0),
        (["assist", "-"], GAME[:18], 0),
        (["assist", "-"], SLIP, 1),
        (["assist"], GAME[:18], 0),
        (["review", "-"], GAME, 0),
        (["review", "-"], SLIP, 1),
        (["puzzle", "--seed", "a"], "", 0),
        (["match", "--rounds", 1], "1234\n1234\n", 0),
        (["match", "--rounds", 2], "1234\n", 0),
        (["solve", *small, "--tree", tree], "", 0),
        (["solve", *small, "--compare"], "", 0),
        (["solve", *small, "--strategy", "optimal", "--max-guesses", 2], "", 1),
        (["verify", tree], "", 0),
        (["verify", "-", *small], "secret\tguesses\n111\t111\n", 1),
        (["stats", "--review", "--export", history], "", 0),
    ]:
        yield arguments[0], json.loads(pegwise(*arguments, "--json", stdin=stdin, status=status).stdout)
    yield "solve --tree", json.loads(tree.read_text("utf-8"))
    yield "stats --export", json.loads(history.read_text("utf-8"))


def command_answers_added_in_2_0(pegwise, folder):
    small, breaker = ("--pegs", 3, "--colours", 3), folder / "mine.py"
    breaker.write_text("import pegwise\ndef breaker(board): return pegwise.possible_codes(board, 1)[0]\n")
    for name, arguments, stdin, status in [
        ("explain", ["-"], GAME[:27], 0),
        ("explain", ["-"], SLIP, 1),
        ("evaluate", [f"{breaker}:breaker", *small, "--seconds", 60], "", 0),
        ("evaluate --sample", [5, f"{breaker}:breaker", *small, "--seconds", 60], "", 0),
        ("puzzle --grade", [3, "--seed", "a"], "", 0),
        ("solve --consistent", [*small], "", 0),
        ("assist --clue-order", ["white,black", "-"], "My game\n1122 0 1\n", 0),
    ]:
        yield name, json.loads(pegwise(*name.split(), *arguments, "--json", stdin=stdin, status=status).stdout)


def use_solo_routes(client):
    view = client.post("/api/games", json={"kind": "challenge", "seed": "2027-01-01"}).json()
    game = f"/api/games/{view['id']}"
    view = send(client, view, type="guess", code=[1, 1, 1, 1]).json()
    client.get(f"{game}/codes")
    for guess in ([1, 1, 1, 1], [2, 2, 2, 2]):
        client.get(f"{game}/warning", params={"guess": guess})
    send(client, view, type="guess", code=[9])
    send(client, view, type="guess", code=[3, 2, 6, 5])
    send(client, view, type="resign")
    for path in (game, f"{game}/review", "/api/games?kind=challenge", "/api/statistics", "/api/games/none"):
        client.get(path)
    client.post("/api/statistics/reviews")
    client.post("/api/history", content=client.get("/api/history").content)
    ask(client, client.post("/api/games", json={"kind": "retry", "game": view["id"], "row": 2}).json(), "hint")
    for wanted in ({"kind": "solo"}, {"kind": "daily", "day": "2027-01-02"}, {"kind": "puzzle", "seed": "a"}):
        client.post("/api/games", json=wanted)
    for path in ("reading", "reading/1?answer=2&answer=2", "openers/0?answer=1&answer=1&answer=2&answer=2"):
        client.get(f"/api/lessons/{path}")


def use_assistant_routes(client):
    view = client.post("/api/games", json={"kind": "assist"}).json()
    game = f"/api/games/{view['id']}"
    for text in (f"My game\n{SLIP}", GAME[:18]):
        view = client.post(f"{game}/transcript", json={"version": view["version"], "text": text}).json()["view"]
        client.get(f"{game}/assistance")
    client.get(f"{game}/transcript")
    for white in (0, 1):
        client.get(f"{game}/challenge", params={"guess": [4, 4, 2, 4], "black": 3, "white": white, "row": 3})
    view = client.post("/api/games", json={"kind": "maker", "level": "knuth", "in_mind": True}).json()
    view = send(client, ask(client, view, "computer").json(), type="answer", black=1, white=0).json()
    send(client, send(client, view, type="undo").json(), type="amend", board={"rows": [[[1, 1, 2, 2], [0, 0]]]})


def use_match_routes(host, guest):
    wanted = {"kind": "match", "opponent": "device", "by_hand": True, "terms": {"rounds": 3}}
    view = host.post("/api/games", json=wanted).json()
    game = f"/api/games/{view['id']}"
    host.get(f"{game}/invitation.svg")
    invitation = "/api/invitations/" + host.get(f"{game}/invitation").json()["link"].rpartition("/")[2]
    guest.get(invitation)
    view = send(host, guest.post(invitation, json={"name": "Bob"}).json(), type="hide", code=[4, 4, 6, 2]).json()
    guest.get(invitation)
    view = send(guest, view, type="guess", code=[4, 4, 6, 2]).json()
    host.get(f"{game}/secret")
    send(host, view, type="answer", black=0, white=0)
    view = send(host, send(host, view, type="answer", black=4, white=0).json(), type="stop").json()
    ask(guest, view, "rematch")
    with host.stream("GET", f"{game}/events") as stream:
        return json.loads(next(line for line in stream.iter_lines() if line.startswith("data: "))[6:])


def use_routes_of_1_0(host, guest):
    use_solo_routes(host)
    use_assistant_routes(host)
    return [("an event ", use_match_routes(host, guest))]


def use_table_routes(client):
    client.post("/api/settings", json={"theme": "dark"})
    client.get("/api/settings")
    client.post("/api/rules", json={"preset": "super"})
    view = client.post("/api/challenges", json={"text": "b"}).json()
    game = f"/api/games/{view['id']}"
    view = send(client, view, type="guess", code=code("1111")).json()
    notes = {"slots": [[2, 3]] * 4, "least": [0] * 7, "most": [4] * 7}
    in_hand, waiting = {"row": 1, "pegs": [3, None], "held": [True, False]}, {"row": 1, "guess": [1, 1, 2, 2]}
    client.get(f"{game}/draft")
    draft = {"round": 0, "in_hand": in_hand, "notes": notes, "hinted": notes, "waiting": waiting}
    client.post(f"{game}/draft", json=draft)
    client.get("/api/history/games")
    for guess in ("2222", "1111", "3243"):
        view = send(client, view, type="guess", code=code(guess)).json()
    client.get(f"{game}/explanation")
    client.get("/api/history/games")
    ask(client, client.post("/api/games/next", json={"kind": "puzzle", "seed": "a", "grade": 3}).json(), "step")
    client.post("/api/puzzles/sheet", json={"grade": 1, "count": 1, "seed": "a"})
    ask(client, client.post("/api/games", json={"kind": "match", "opponent": "device"}).json(), "invitation")


def use_editing_routes(client):
    view = client.post("/api/games", json={"kind": "assist"}).json()
    game = f"/api/games/{view['id']}"
    for path, body in [
        ("rows/1", {"guess": [1, 1, 2, 2], "black": 1, "white": 0}),
        ("rules", {"rules": {"colours": 7}}),
        ("rows/1/removal", {}),
        ("undo", {}),
    ]:
        view = client.post(f"{game}/{path}", json={"version": view["version"], **body}).json()
    for text in (f"My game\n{SLIP}", "12345 1 0\n"):
        client.post(f"{game}/transcript/preview", json={"text": text})
    client.post("/api/transcripts/file", content=GAME.encode("utf-16"))


def use_learning_routes(client):
    client.post("/api/statistics/reviews")
    client.get("/api/path")
    position = client.get("/api/practice").json()["position"]
    client.post(f"/api/practice/{position['key']}", json={"showing": position["showing"]})
    client.post("/api/lessons/reading")
    client.post("/api/lessons/openers/place", json={"page": 1})
    for drill in ("mark", "fits", "find", "split", "zero"):
        client.get(f"/api/drills/{drill}?seed=a")
        client.post(f"/api/drills/{drill}", json={"seed": "a", "answer": None, "tried": 0})
    for path in ("lessons", "lessons/openers/place", "drills"):
        client.get(f"/api/{path}")


def use_routes_added_in_2_0(host, _guest):
    use_table_routes(host)
    use_editing_routes(host)
    use_learning_routes(host)
    return []


def route_answers(url, use_routes):
    """`use_routes` is given two new players, and returns any answers that are not responses."""
    templates = httpx2.get(f"{url}/openapi.json", timeout=240).json()["paths"]
    answers = []

    def template_of(path):
        return next(each for each in templates if re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", each), path))

    def record(response):
        kind = response.headers["content-type"].partition(";")[0]
        name = f"{response.request.method} {template_of(response.url.path)} {response.status_code} {kind} "
        answers.append((name, json.loads(response.read()) if kind == "application/json" else None))

    options = {"base_url": url, "timeout": 240, "event_hooks": {"response": [record]}}
    with httpx2.Client(**options) as host, httpx2.Client(**options) as guest:
        others = use_routes(host, guest)
    return answers + others


def assert_as_released(part, answers, releases=("1.0", "2.0")):
    shapes = shapes_of(answers)
    for release in releases:
        pinned = json.loads((FIXTURES / f"shapes-{release}.json").read_text("utf-8"))[part]
        # Whole boards stood in for edits in versions 1 and 2 of an export. Its fixtures test that those still open.
        pinned = {
            path: shape for path, shape in pinned.items() if not re.search(r"games\[\]\.(log|moves\[\]\.board)", path)
        }
        assert {path: shapes.get(path) for path in pinned} == pinned


def test_what_the_library_returns():
    assert_as_released("library", library_answers())


def test_what_the_commands_print(pegwise, tmp_path):
    assert_as_released("commands", command_answers(pegwise, tmp_path))


@pytest.mark.slow
def test_what_the_routes_answer(home):
    with Server(home, "--shared") as server:
        assert_as_released("routes", route_answers(server.url, use_routes_of_1_0))


def test_what_the_library_gained_in_2_0():
    assert_as_released("new in the library", library_answers_added_in_2_0(), ["2.0"])


def test_what_the_commands_gained_in_2_0(pegwise, tmp_path):
    assert_as_released("new commands", command_answers_added_in_2_0(pegwise, tmp_path), ["2.0"])


@pytest.mark.slow
def test_what_the_routes_gained_in_2_0(home):
    with Server(home, "--shared") as server:
        assert_as_released("new routes", route_answers(server.url, use_routes_added_in_2_0), ["2.0"])
