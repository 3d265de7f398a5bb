"""What the site says about a game. All of it is chosen by the game's description."""

from faceup.web.help.designer import choices, describe
from faceup.web.help.patterns import patterns
from faceup.web.help.rules import examples, goal, moves, taps
from faceup.web.help.sketch import sketch
from faceup.web.help.strategy import advice, questions
from faceup.web.help.summaries import FAMILIES, cover, differences, pitch, teacher_of, title, worded
