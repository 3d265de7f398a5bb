"""Board files, board codes and move lists, in and out."""

from faceup.formats.boards import BOARD_LIMIT, BoardFormat, read_board, read_draft, write_board
from faceup.formats.codes import board_code, read_code
from faceup.formats.decoding import decode
from faceup.formats.lines import LINE_LIMIT, replay_file
