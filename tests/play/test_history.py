import random

import pytest

from faceup import deal
from faceup.play import FINISH, outlook
from faceup.problems import IllegalMoveError, InputError
from faceup.rules import read_move
from tests.positions import SAMPLE_GAMES, ending, history_from, position


def followers(history):
    return list(map(str, history.now.followers))


def test_cards_go_up_by_themselves_after_the_deal():
    assert followers(history_from(position("castle", "3H 2H", "2S 9D"))) == ["2H:F"]
    assert followers(history_from(position("bisley", "2H", "KS"))) == []
    streets = position("streets", "3H 2H", "2S", "AH", aces=(0, 0, 0, 0))
    assert followers(history_from(streets)) == ["AH:F", "2H:F"]


def test_a_move_and_its_followers_are_one_step():
    history = history_from(position("castle", "2S 2H 9D", "TC"))
    dealt = history.now
    history.play(read_move("9D:2"))
    assert (followers(history), history.now.moves) == (["2H:F", "2S:F"], 1)
    played = history.now
    history.undo()
    assert history.now == dealt
    history.redo()
    assert history.now == played


def test_a_run_counts_as_one_move():
    history = history_from(position("castle", "9H 8S 7D", "TC"))
    history.play(read_move("9H:2"))
    assert (history.now.position.columns[1], history.now.moves) == (("TC", "9H", "8S", "7D"), 1)


def test_a_finish_is_one_step_and_counts_each_card():
    history = history_from(ending("castle", "KH QH", "KS"))
    history.play(FINISH)
    assert (history.now.position.won, history.now.moves, history.cursor) == (True, 3, 1)
    with pytest.raises(IllegalMoveError):
        history.play(FINISH)


def test_a_finish_that_would_stop_short_changes_nothing():
    history = history_from(ending("castle", "QH KH", "KS"))
    before = history.now
    with pytest.raises(IllegalMoveError, match="won't win"):
        history.play(FINISH)
    assert (history.now, history.can_undo) == (before, False)


@pytest.mark.parametrize("game", SAMPLE_GAMES)
def test_any_mix_of_moves_undo_redo_and_restart_matches_a_plain_list(game):
    rng, history = random.Random(4), history_from(deal(game, 2))
    done, undone = [history.now], []
    for _ in range(600):
        choice, legal = rng.random(), outlook(history.now.position).legal
        if choice < 0.5 and legal:
            history.play(rng.choice(legal))
            done, undone = [*done, history.now], []
        elif choice < 0.75 and len(done) > 1:
            history.undo()
            undone.append(done.pop())
        elif choice < 0.98 and undone:
            history.redo()
            done.append(undone.pop())
        elif choice >= 0.98:
            history.go_to(0)
            done, undone = done[:1], undone + done[:0:-1]
        assert (history.now, history.now.moves) == (done[-1], len(done) - 1)
        assert (history.can_undo, history.can_redo) == (len(done) > 1, bool(undone))


def test_undo_and_redo_stop_at_the_ends():
    history = history_from(deal("castle", 2))
    for act in (history.undo, history.redo, lambda: history.go_to(1), lambda: history.go_to(-1)):
        with pytest.raises(InputError):
            act()


def test_safe_cards_follow_unless_the_player_holds_them_back():
    for alone, followed in [(False, ["2H:F", "3H:F"]), (True, [])]:
        history = history_from(position("bakers-game", "3H 2H 9D", "KS"))
        history.play(read_move("9D:C"), alone=alone)
        assert (followers(history), history.now.alone) == (followed, alone)
