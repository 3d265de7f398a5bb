"""Short problems from real play: find them, judge an attempt, and read the shipped ones."""

from faceup.coach.puzzles.collection import PUZZLE_GAMES, shipped
from faceup.coach.puzzles.judging import Ruling, judge, judge_rescue
from faceup.coach.puzzles.mining import mine, theme_named, themes_in
from faceup.coach.puzzles.puzzle import Goal, Puzzle
from faceup.coach.puzzles.solutions import answer, single_moves
