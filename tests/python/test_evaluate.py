import math
import pickle
import runpy

import numpy as np
import pytest

import saintly
from saintly import Game, Scores

SMALL = {"rows": 8, "stacks": 6, "boards": 20, "seed": 5, "search_width": 3}


def test_scores_know_their_mean_and_its_error():
    scores = Scores((1, 3, 5, 7))
    assert (scores.mean, scores.error) == (4, pytest.approx(math.sqrt(20 / 3) / 2))
    assert scores - Scores((0, 2, 4, 6)) == Scores((1, 1, 1, 1))
    assert math.isnan(Scores((1,)).error)


def test_every_player_gets_the_same_boards():
    result = saintly.evaluate(Game.best_move, **SMALL)
    boards = [saintly.generate_board("uniform", 8, 6, seed) for seed in range(5, 25)]
    assert [game.start for game in result.games] == boards
    assert [game.history for game in result.games] == [saintly.referee(b) for b in boards]
    assert result.policy == result.referee != result.random
    assert result.search.mean > max(result.referee.mean, result.random.mean)
    assert min((result.bound - result.search).totals) >= 0
    assert str(result).splitlines()[3].split()[::3] == ["referee", "+0.0"]
    assert pickle.loads(pickle.dumps(result)) == result


def test_takes_boards_of_your_own_and_numpys_integers():
    boards = [saintly.generate_board("uniform", 8, 6, seed) for seed in range(254, 257)]
    generated = saintly.evaluate(
        Game.best_move, rows=8, stacks=6, boards=np.int64(3), seed=np.uint8(254)
    )
    assert saintly.evaluate(Game.best_move, boards=iter(boards)) == generated
    with pytest.raises(saintly.InvalidMove, match=r"on boards\[0\], round 1"):
        saintly.evaluate(lambda game: ("X", 0), boards=saintly.Board(["BB"]))
    with pytest.raises(ValueError, match="at least 1"):
        saintly.evaluate(Game.best_move, boards=[])


def test_a_policy_may_spoil_its_game():
    def careless(game):
        return game.play(game.best_move())

    assert saintly.evaluate(careless, **SMALL) == saintly.evaluate(Game.best_move, **SMALL)


def test_an_invalid_move_names_its_board():
    with pytest.raises(saintly.InvalidMove, match="seed 5, round 1: X 1 is not valid"):
        saintly.evaluate(lambda game: ("X", 0), **SMALL)


def test_the_example_learns_to_beat_random_moves_and_the_referee(root):
    example = runpy.run_path(str(root / "examples/learn.py"))
    weights = example["learn"](1)
    result = saintly.evaluate(lambda game: example["choose"](game, weights), search_width=1)
    for lead in (result.policy - result.random, result.policy - result.referee):
        assert lead.mean > 2 * lead.error
