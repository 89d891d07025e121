"""Saintly Coins: its engine, its referee, a strong search, and a Gymnasium environment.

>>> import saintly
>>> game = saintly.Game(saintly.parse_board("6 3  EEF EED ACC AAC AAC AAC"))
>>> game.play(("A", 0))
Round(move=Move(type='A', stack=0), score=12)

Rows and stacks count from 0, from the bottom and the left. Text counts them from 1.
"""

from . import _native
from ._board import Board, board_kinds, generate_board
from ._evaluate import Evaluation, Scores, evaluate
from ._game import Game, upper_bound
from ._moves import COINS, Move, Reading, Round, total_score
from ._native import InvalidMove, engine_path
from ._players import SearchResult, referee, search
from ._record import Cell, Fall, Group, MoveRecord, Wave
from ._text import parse_board, parse_transcript, to_stacks_text, to_text

__version__: str = _native.version()

__all__ = [
    "COINS",
    "Board",
    "Cell",
    "Evaluation",
    "Fall",
    "Game",
    "Group",
    "InvalidMove",
    "Move",
    "MoveRecord",
    "Reading",
    "Round",
    "Scores",
    "SearchResult",
    "Wave",
    "board_kinds",
    "engine_path",
    "evaluate",
    "generate_board",
    "parse_board",
    "parse_transcript",
    "referee",
    "search",
    "to_stacks_text",
    "to_text",
    "total_score",
    "upper_bound",
]

# Tracebacks and pickles then use the public names, which will not move.
for _public in map(globals().get, __all__):
    if isinstance(_public, type):
        _public.__module__ = __name__

# gymnasium.make("saintly:Saintly-v0") imports this package, and then expects to know the name.
# saintly.envs is left unimported, so that an old Gymnasium does not break the rest.
try:
    from gymnasium import register as _register
except ImportError:
    pass
else:
    _register(
        "Saintly-v0",
        entry_point="saintly.envs:SaintlyEnv",
        vector_entry_point="saintly.envs:SaintlyVectorEnv",
        # The environment checks its own calls. With no wrapper, env.action_masks() can be reached.
        order_enforce=False,
        disable_env_checker=True,
    )
