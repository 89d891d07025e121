import copy
import os
import pickle
import random
import subprocess

import numpy as np
import pytest

import saintly
from saintly import Board, Game, Move, Round


@pytest.mark.parametrize("reference", [False, True])
def test_the_referee_gives_the_known_answers(root, reference):
    cases = list(root.glob("tests/cases/*/*.ans"))
    assert len(cases) > 30
    for answer in cases:
        board = saintly.parse_board(answer.with_suffix(".in").read_bytes())
        assert saintly.to_text(saintly.referee(board, reference=reference)) == answer.read_text()


def test_every_player_follows_the_reading(root):
    case = root / "tests/cases/rules/special-picks-activate"
    board = saintly.parse_board(case.with_suffix(".in").read_bytes())
    other = saintly.parse_transcript(case.with_suffix(".wrong").read_bytes())
    reading = case.name
    assert saintly.referee(board, reading=reading) == other != saintly.referee(board)
    assert saintly.search(board, width=1, reading=reading).referee_total == saintly.total_score(
        other
    )
    game = pickle.loads(pickle.dumps(Game(board, reading=reading)))
    assert [game.play(move) for move, _ in other] == other


def test_plays_and_takes_back(board):
    game = Game(board)
    start = game.hash()
    assert game.best_move() == game.valid_moves()[0] == Round(Move("A", 0), 12)
    assert (game.width, game.height(2), game.coin_at(1, 2), game.count("a")) == (3, 6, "D", 7)
    assert (game.height(3), game.coin_at(-1, 0), game.coin_at(6, 0)) == (0, None, None)
    while not game.is_over:
        game.play(game.best_move())
    assert (game.history, game.total, game.start) == (saintly.referee(board), 21, board)
    assert game.best_move() is None
    assert game.hash() == Game(game.board).hash() != start
    assert [game.undo() for _ in range(4)] == [True, True, True, False]
    assert (game.board, game.total, game.hash()) == (board, 0, start)


@pytest.mark.parametrize("move", [Move("C", 2), ("c", 2), Round(Move("C", 2), 0), 8, np.int8(8)])
def test_a_move_has_several_forms(board, move):
    assert Game(board).play(move) == (("C", 2), 12)


def test_an_invalid_move_says_why_and_changes_nothing(board):
    game = Game(board)
    sentence = "B 1 is not valid: no stack has B on top"
    with pytest.raises(saintly.InvalidMove, match=sentence) as caught:
        game.play(("B", 0))
    assert pickle.loads(pickle.dumps(caught.value)).args == (sentence,)
    assert (game.why_not(("B", 0)), game.why_not(("A", 0))) == (sentence, None)
    for move in (("A", 3), ("A", -1), ("A", 2**31 - 1), ("A", 2**32), ("Q", 0), ("", 0), 24, -1):
        with pytest.raises(ValueError):
            game.play(move)
    assert game == Game(board)


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))]
)
def test_a_copy_is_equal_and_independent(board, clone):
    game = Game(board)
    game.play(("A", 0))
    other = clone(game)
    assert other == game
    assert other.undo()
    assert other == Game(board) != game
    assert repr(game).startswith("<Game rounds=1 total=12 board=Board([")


def test_the_mask_and_the_observation_agree_with_the_game():
    dice = random.Random(1)
    for seed in range(20):
        game = Game(saintly.generate_board("small-specials", 8, 5, seed))
        while moves := game.valid_moves():
            assert game.action_mask().tolist() == [game.why_not(a) is None for a in range(40)]
            cells = game.board.to_numpy()
            for rows in (1, 3, len(cells)):
                assert np.array_equal(game.observation(rows), cells[-rows:])
            game.play(dice.choice(moves))


def test_search_beats_the_referee_and_keeps_to_the_bound():
    board = saintly.parse_board("5 5  BFBCE FCFCF FFBFB BABEC FCBDE")
    result = saintly.search(board, width=100, threads=2)
    assert (result.total, result.referee_total) == (21, 8)
    assert result.total <= result.upper_bound <= saintly.upper_bound(board)
    assert pickle.loads(pickle.dumps(result)) == result
    game = Game(board)
    assert [game.play(move) for move, _ in result.rounds] == result.rounds
    assert saintly.upper_bound(game) == saintly.upper_bound(game.board) < saintly.upper_bound(board)


@pytest.mark.parametrize(
    ("options", "sentence"),
    [
        ({"seconds": float("nan")}, "no option below 0"),
        ({"threads": 10**9}, "1 to 1024 threads"),
        ({"width": 10**9}, "the greatest width that fits"),
        ({"reading": "mine"}, "not 'mine'"),
    ],
)
def test_search_refuses_bad_options(board, options, sentence):
    with pytest.raises(ValueError, match=sentence):
        saintly.search(board, **options)


@pytest.fixture(params=[saintly.generate_board(), Board(["EBB", "", "B"])])
def finished(request):
    game = Game(request.param)
    while moves := game.valid_moves():
        game.play(moves[-1])
    return game


def test_saves_the_start_and_the_rounds(finished, tmp_path):
    start, rounds = finished.save(tmp_path / "v1.2")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["v1.2.in", "v1.2.out"]
    assert saintly.parse_board(start.read_bytes()) == finished.start
    assert saintly.parse_transcript(rounds.read_bytes()) == finished.history


@pytest.mark.skipif("SAINTLY_COMMAND" not in os.environ, reason="the command has not been built")
def test_the_command_reads_a_saved_game(finished, tmp_path):
    command, files = os.environ["SAINTLY_COMMAND"], finished.save(tmp_path / "game")
    report = subprocess.check_output([command, "check", "--any", "--lang", "en", *files], text=True)
    assert f"total score {finished.total}." in report
    subprocess.run([command, "replay", *files, "-o", tmp_path / "game.html"], check=True)


def test_threads_do_not_change_a_game():
    board = saintly.generate_board("pairs", 500, 40)
    assert saintly.referee(board, threads=2) == saintly.referee(board)
    game = pickle.loads(pickle.dumps(saintly.Game(board, threads=2).copy()))
    assert game == saintly.Game(board)
    assert game.valid_moves() == saintly.Game(board).valid_moves()
    for call in (saintly.referee, saintly.Game):
        with pytest.raises(ValueError, match="1 to 1024 threads, not 0"):
            call(board, threads=0)


@pytest.mark.parametrize("kind", ["pairs", "small-specials"])
def test_a_record_is_enough_to_redo_its_move(kind):
    def put(cells, places, letter):
        for cell in places:
            cells[cell] = 0 if letter is None else saintly.COINS.index(letter) + 1

    for seed in range(8):
        game = saintly.Game(saintly.generate_board(kind, 8, 5, seed))
        for valid in game.valid_moves():
            record, cells = game.record(valid), game.observation(40)
            assert (record.move, record.score) == valid
            assert pickle.loads(pickle.dumps(record)) == record
            put(cells, record.picked, None)
            put(cells, record.placed, record.move.type)
            put(cells, record.swept, record.refill)
            score = record.opening_score
            for wave in record.waves:
                for fall in wave.falls:
                    for row in range(fall.start.row, fall.start.row + fall.count):
                        column = cells[:, fall.start.stack]
                        column[row - fall.distance], column[row] = column[row], 0
                for group in wave.groups:
                    assert {saintly.COINS[cells[cell] - 1] for cell in group.cells} == {group.type}
                    put(cells, group.cells, None)
                    put(cells, group.cells[:1], group.leaves)
                    score += len(group.cells)
                assert wave.score == score
            game.play(valid)
            assert np.array_equal(cells, game.observation(40))
            game.undo()
    with pytest.raises(saintly.InvalidMove):
        game.record(("A", 5))


def test_the_players_go_on_from_a_game(board):
    game = saintly.Game(board, reading="special-picks-activate")
    game.play(("A", 0))
    assert saintly.referee(game) == saintly.referee(board)[1:]
    assert saintly.search(game, width=5) == saintly.search(game.board, width=5)
    with pytest.raises(ValueError, match="played by the reading 'standard'"):
        saintly.search(saintly.Game(board), reading="special-picks-activate")


def test_a_game_brings_its_reading_to_the_players():
    boards = (saintly.generate_board("small-specials", 8, 5, seed) for seed in range(300))
    other = {"reading": "special-picks-activate"}
    board = next(b for b in boards if saintly.referee(b) != saintly.referee(b, **other))
    assert saintly.referee(saintly.Game(board, **other)) == saintly.referee(board, **other)


@pytest.mark.parametrize("move", [None, ("A",), (0, "A"), ("A", 0.5), ["A", 0], np.array([1, 2])])
def test_what_is_no_move_is_named(board, move):
    with pytest.raises(TypeError, match="a move is a pair such as"):
        saintly.Game(board).play(move)
