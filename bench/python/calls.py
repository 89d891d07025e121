"""Usage: calls.py ROWS STACKS SEED. Prints the milliseconds and the name of each main call.

`scripts/bench --features` runs it on earlier packages too, so it uses only what 1.2.0 has.
"""

import sys
import time
from collections.abc import Callable

import gymnasium

import saintly


def measure(name: str, call: Callable[[], object], seconds: float = 0.01) -> None:
    start, calls = time.perf_counter(), 0
    while (taken := time.perf_counter() - start) < seconds or calls == 0:
        call()
        calls += 1
    print(1000 * taken / calls, name)


def main(rows: int, stacks: int, seed: int) -> None:
    board = saintly.generate_board("uniform", rows, stacks, seed)
    text = saintly.to_text(board)
    env = gymnasium.make("saintly:Saintly-v0", rows=rows, stacks=stacks)
    envs = gymnasium.make_vec("saintly:Saintly-v0", 256, rows=rows, stacks=stacks)
    env.reset(seed=seed)
    envs.reset(seed=seed)
    mask, masks = env.get_wrapper_attr("action_masks"), getattr(envs, "action_masks")  # noqa: B009

    def play() -> None:
        game = saintly.Game(board)
        while best := game.best_move():
            game.play(best)

    def step() -> None:
        if env.step(mask().argmax())[2]:
            env.reset()

    measure("generate_board", lambda: saintly.generate_board("uniform", rows, stacks, seed))
    measure("parse_board", lambda: saintly.parse_board(text))
    measure("referee", lambda: saintly.referee(board))
    measure("search, width 1", lambda: saintly.search(board, width=1))
    measure("Game, played by best_move", play)
    measure("Game.valid_moves", saintly.Game(board).valid_moves)
    measure("Board.to_numpy", board.to_numpy)
    measure("a step", step, 0.05)
    measure("a step of 256", lambda: envs.step(masks().argmax(axis=1)), 0.1)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
