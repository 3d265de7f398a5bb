import pytest

from faceup import rules
from faceup.coach.grading import GRADES, grade_of, has_grade
from faceup.problems import InputError
from faceup.rules import DECK, GAMES, Position
from tests.positions import CLASSIC_GAMES, ending, position
from tests.rules.test_games import WIDER_FAMILY, rows
from tests.solver.plain import VARIED, reference, small_positions

FIRST_WINNABLE_DEALS = {
    "bisley": "ehehhhhmhmmehheeeehmmmeemhemehemheheemem",
    "castle": "ehmmhhhhhememehehmhhhehheehmhemmeehmmmhe",
    "streets": "meehmehmeeeehhhhhhhehhmmehhehmehhehhmmmm",
    "freecell": "mmemmmmehheheeeememehemmhmheeemhehmhmmhm",
    "bakers-game": "meehheehhmemeheehehmhheeeeehehmeehehemhm",
    "eight-off": "heehhemhheemehmmeeheemmhmhhehmmhemhehmhe",
    "seahaven": "meehmhhmmhhehemhhmmhhhemhhmmemeehehhhmhe",
    "citadel": "eeemehmmmhhemehehhmheeeemhheehmeemeehehe",
    "stronghold": "hmehhheemhehmheeeeemmmhmhmhmmhehehhmmhmh",
    "fortress": "heemmhemehmmememmhmehhmmmeheehhmemeemmh",
    "bakers-dozen": "mhmeehhheeeehhmhhemmeeeeheemhehemmhheeee",
}


def first_winnable(game):
    deals = [deal for deal, verdict in reference(game).items() if verdict == "winnable"]
    return [rules.deal(GAMES[game], deal) for deal in deals[:40]]


@pytest.mark.parametrize("game", CLASSIC_GAMES)
def test_a_deal_keeps_its_grade_for_ever(game):
    initials = "".join(grade_of(start)[0] for start in first_winnable(game))
    assert initials == FIRST_WINNABLE_DEALS[game]


@pytest.mark.parametrize("game", CLASSIC_GAMES)
def test_asking_for_one_grade_gives_the_pinned_grade(game):
    for pinned in GRADES:
        start = first_winnable(game)[FIRST_WINNABLE_DEALS[game].index(pinned[0])]
        assert [grade for grade in GRADES if has_grade(start, grade)] == [pinned]


@pytest.mark.parametrize(
    "game", [game for game in CLASSIC_GAMES if "lost" in reference(game).values()]
)
def test_the_novice_never_wins_a_lost_deal(game):
    deals = [deal for deal, verdict in reference(game).items() if verdict == "lost"][:40]
    assert {grade_of(rules.deal(GAMES[game], deal)) for deal in deals} == {"hard"}


@pytest.mark.parametrize("game", VARIED)
def test_the_novice_keeps_to_varied_rules(game):
    grades = {(verdict, grade_of(start)) for start, verdict in small_positions(game)}
    assert {grade for verdict, grade in grades if verdict == "lost"} == {"hard"}
    assert ("winnable", "easy") in grades


@pytest.mark.parametrize(
    "start", [ending("bisley"), Position("streets", (DECK[::-1],) + ((),) * 7)]
)
def test_a_position_that_wins_itself_is_easy(start):
    assert grade_of(start) == "easy"


def test_an_impossible_position_is_refused():
    with pytest.raises(InputError):
        grade_of(position("castle", "2C 2C"))


def test_the_wider_familys_deals_keep_their_grades_for_ever():
    grades = ""
    for game in sorted(WIDER_FAMILY):
        won = [deal for deal, verdict in rows("games-verdicts.tsv", game) if verdict == "winnable"]
        grades += "".join(grade_of(rules.deal(GAMES[game], deal))[0] for deal in won[:2])
    assert grades == "hhmmmeeehehemeemhheheeeeheemehhhmhmehmhmhemhmmmeeemehhmehhmmmeem"
