import re
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

from faceup.coach.puzzles import answer, judge, shipped
from faceup.rules import GAMES, legal_moves
from faceup.site.model.days import DAY
from faceup.web.help import teacher_of
from tests.clients import PASSWORD, Game, log_in, ok, refused, sign_up


def next_puzzle(client, streak=False):
    return ok(client.get("/api/puzzles/castle", params={"streak": streak}))


def right_moves(name):
    return list(map(str, answer(shipped("castle")[name])))


def wrong_moves(name):
    puzzle = shipped("castle")[name]
    moves = legal_moves(puzzle.position, runs=False)
    return [str(next(move for move in moves if judge(puzzle, [move]).outcome == "wrong"))]


def attempt(client, name, moves, streak=False):
    body = {"moves": moves, "streak": streak}
    return ok(client.post(f"/api/puzzles/castle/{name}/attempt", json=body))


def solve_next(client, streak=False):
    name = next_puzzle(client, streak)["id"]
    return attempt(client, name, right_moves(name), streak)["standing"]


def give_up(client, name, streak=False):
    return ok(client.post(f"/api/puzzles/castle/{name}/answer", json={"streak": streak}))


def test_a_guest_solves_a_puzzle_that_came_without_its_answer(client):
    response = client.get("/api/puzzles/castle")
    name, moves = response.json()["id"], right_moves(response.json()["id"])
    assert not any(move in response.text for move in moves)
    assert attempt(client, name, moves[:-1])["standing"] is None
    assert not client.cookies  # nothing to keep so far
    assert next_puzzle(client)["id"] == name

    ruling = attempt(client, name, moves)
    record, first = ruling["standing"]["record"], ruling["standing"]["first"]
    assert (ruling["outcome"], first["solved"], record["solved"]) == ("solved", True, 1)
    assert record["rating"] == 1000 + first["change"] > 1000
    assert attempt(client, name, moves) == ruling  # as when an answer is lost on the way
    assert next_puzzle(client)["id"] != name
    assert ok(client.get("/api/games"))["games"] == []
    assert ok(client.get("/api/statistics/castle"))["played"] == 0


def test_only_the_first_attempt_is_rated_for_the_player_and_the_puzzle(site, client):
    name = next_puzzle(client)["id"]
    missed = attempt(client, name, wrong_moves(name))
    assert (missed["outcome"], missed["kept"]) == ("wrong", 0)
    assert missed["reasons"][0].startswith("That ")
    assert missed["standing"]["record"]["rating"] < 1000
    assert attempt(client, name, right_moves(name))["standing"] == missed["standing"]

    shown = give_up(site.browser(), name)
    assert shown["moves"] == right_moves(name)
    assert not shown["standing"]["first"]["solved"]
    was, now = (each["standing"]["first"]["puzzle_rating"] for each in (missed, shown))
    assert now > was


def test_one_attempt_sent_from_several_tabs_at_once_counts_once(client):
    solve_next(client)
    name = next_puzzle(client)["id"]
    with ThreadPoolExecutor(3) as tabs:
        rulings = list(tabs.map(attempt, [client] * 3, [name] * 3, [right_moves(name)] * 3))
    assert [ruling["standing"]["record"]["tried"] for ruling in rulings] == [2, 2, 2]


def test_a_streak_gets_harder_until_the_first_miss(client):
    run = [solve_next(client, streak=True) for _ in range(4)]
    ratings = [standing["first"]["puzzle_rating"] for standing in run]
    assert ratings == sorted(set(ratings))
    assert [standing["record"]["streak"] for standing in run] == [1, 2, 3, 4]
    ended = give_up(client, next_puzzle(client, streak=True)["id"], streak=True)["standing"]
    record = ended["record"]
    assert (ended["first"]["streak"], record["streak"], record["best_streak"]) == (4, 0, 4)
    assert solve_next(client, streak=True)["first"]["puzzle_rating"] < ratings[-1]


def test_giving_a_streaks_puzzle_up_in_another_mode_ends_the_streak(client):
    solve_next(client, streak=True)
    owed = next_puzzle(client, streak=True)["id"]
    assert give_up(client, owed)["standing"]["record"]["streak"] == 0


def test_only_the_puzzle_that_a_streak_gives_counts_in_it(site, client):
    solve_next(client, streak=True)
    owed, chosen = (next_puzzle(client, streak)["id"] for streak in (True, False))
    standing = attempt(client, chosen, right_moves(chosen), streak=True)["standing"]
    assert (standing["first"]["streak"], standing["record"]["streak"]) == (None, 1)
    give_up(client, next_puzzle(client)["id"])
    give_up(site.browser(), owed)  # which changes its rating
    assert next_puzzle(client, streak=True)["id"] == owed
    assert solve_next(client, streak=True)["record"]["streak"] == 2


def test_a_guests_shorter_streak_leaves_the_accounts_alone(site, client):
    sign_up(client)
    solve_next(client, streak=True)
    guest = site.browser()
    solve_next(guest, streak=True)
    give_up(guest, next_puzzle(guest, streak=True)["id"])
    ok(log_in(guest))
    assert next_puzzle(client)["record"]["streak"] == 1


def test_a_guests_rating_goes_to_their_account_and_ends_with_it(site, client):
    rating = solve_next(client)["record"]["rating"]
    sign_up(client)
    assert next_puzzle(client)["record"]["rating"] == rating

    other = site.browser()
    solve_next(other), solve_next(other)  # the first of these the account has solved too
    Game.new(other, deal="6").move("6S:2").ask("review")
    ok(log_in(other))
    kept = ok(client.get("/api/account/data"))
    assert len({each["puzzle"] for each in kept["puzzles"]}) == len(kept["puzzles"]) >= 2
    assert kept["puzzles"][0]["rating"] == rating < kept["puzzles"][-1]["rating"]
    assert [mistake["played"] for mistake in kept["mistakes"]] == ["6S:2"]
    progress = ok(client.get("/api/progress/castle"))
    assert progress["ratings"] == [
        {"date": "2026-03-28", "rating": each["rating"]} for each in kept["puzzles"]
    ]

    assert client.post("/api/account/delete", json={"password": PASSWORD}).is_success
    with site.database.reading() as transaction:
        for table in ("puzzle_attempts", "mistakes"):
            assert transaction.exec_driver_sql(f"SELECT count(*) FROM {table}").scalar() == 0


def test_bad_requests_are_refused_and_rate_nothing(client):
    name = next_puzzle(client)["id"]
    for path in ("/api/puzzles/castle/nothing", "/api/puzzles/fortress"):
        assert refused(client.get(path), 404) == "There is no such puzzle."
    for moves in (["AC:F"], ["nonsense"], ["7H:3"] * 65):
        refused(client.post(f"/api/puzzles/castle/{name}/attempt", json={"moves": moves}), 422)
    assert next_puzzle(client)["record"]["tried"] == 0


def test_a_mistake_outlasts_play_on_and_comes_back_until_it_is_solved(site, client):
    game = Game.new(client, deal="6").move("6S:2")
    game.ask("review"), game.ask("review")
    game.do("undo").move("6D:2")
    [mistake] = ok(client.get("/api/mistakes"))["mistakes"]
    assert (mistake["played"], mistake["due_in"]) == ("6S:2", 0)
    assert next_puzzle(client)["mistakes_due"] == 1
    route = f"/api/mistakes/{mistake['id']}"
    refused(site.browser().post(f"{route}/answer"), 404)

    wrong = ok(client.post(f"{route}/attempt", json={"move": "6C:2"}))
    assert wrong["reasons"][0] == "That loses the game."
    waits = [wrong["mistake"]["due_in"]]
    while waits[-1] is not None:
        site.clock.now += waits[-1]
        waits.append(
            ok(client.post(f"{route}/attempt", json={"move": "6D:2"}))["mistake"]["due_in"]
        )
    assert waits == [600, DAY, 4 * DAY, None]
    assert ok(client.get("/api/mistakes"))["mistakes"] == []


def test_a_page_holds_no_position_and_one_that_does_not_exist_says_so(client):
    first, second, *_ = shipped("castle")
    one, other = (client.get(f"/puzzles/castle/{name}") for name in (first, second))
    assert one.status_code == 200 and one.text == other.text
    for path in ("/puzzles/Beleaguered-Castle", f"/puzzles/CASTLE/{first}"):
        assert client.get(path).text == one.text
    for path in ("/puzzles/castle/nothing", "/puzzles/fortress", "/lessons/x", "/mistakes/x"):
        assert client.get(path).status_code == 404


def test_every_game_has_a_lesson_and_says_what_differs(client):
    for name in GAMES:
        page = client.get(f"/lessons/{name}").text
        differs = re.search(r'class="difference">In [^:]+: \w', page) is not None
        assert differs == (teacher_of(GAMES[name]).name != name)
        assert f'href="/lessons/{name}"' in client.get(f"/{name}").text


def test_one_goal_never_comes_twice_running_and_a_theme_can_be_asked_for(client):
    goals = []
    for _ in range(4):
        goals.append(next_puzzle(client)["goal"])
        solve_next(client)
    assert all(one != other for one, other in pairwise(goals))
    themed = ok(client.get("/api/puzzles/castle?theme=stolen-place"))
    assert themed["pattern"]["title"] == "Stolen place"
    refused(client.get("/api/puzzles/castle?theme=last-cell"), 422)


def test_the_pattern_of_a_reviewed_mistake_is_a_weakness_of_that_game(client):
    game = Game.new(client, "castle", deal=6)
    game.play("6S:2")
    assert ok(client.get("/api/weaknesses/castle")) == {"mistakes": 0, "patterns": []}
    game.ask("review")
    [weakness] = ok(client.get("/api/weaknesses/castle"))["patterns"]
    assert (weakness["name"], weakness["count"]) == ("stolen-place", 1)
    assert ok(client.get(f"/api/puzzles/{weakness['practice']}?theme={weakness['name']}"))
    assert ok(client.get("/api/weaknesses/streets"))["patterns"] == []
