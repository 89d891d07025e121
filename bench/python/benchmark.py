"""Measures the environment against its two targets. scripts/bench-python runs it.

Saintly's agent plays the first valid action of each mask. CartPole's actions are drawn beforehand.
The contestants take turns, and each turn is timed in CPU seconds, so that a busy machine is fair.
"""

import argparse
import statistics
import subprocess
import time

import gymnasium
import numpy as np
from gymnasium.utils import seeding

import saintly

SINGLE_STEPS = 20_000
BATCH = 256
BATCH_STEPS = 200


def cartpole() -> float:
    env = gymnasium.make("CartPole-v1")
    env.reset(seed=0)
    actions = np.random.default_rng(0).integers(2, size=SINGLE_STEPS).tolist()
    start = time.process_time()
    for action in actions:
        _, _, terminated, truncated, _ = env.step(action)
        if terminated or truncated:
            env.reset()
    return SINGLE_STEPS / (time.process_time() - start)


def single() -> float:
    env = gymnasium.make("saintly:Saintly-v0")
    _, info = env.reset(seed=0)
    start = time.process_time()
    for _ in range(SINGLE_STEPS):
        _, _, terminated, truncated, info = env.step(info["action_mask"].argmax())
        if terminated or truncated:
            _, info = env.reset()
    return SINGLE_STEPS / (time.process_time() - start)


def batch(threads: int = 1) -> tuple[float, int]:
    """Returns the steps a second, and the total reward."""
    envs = gymnasium.make_vec("saintly:Saintly-v0", BATCH, threads=threads)
    _, info = envs.reset(seed=0)
    total = 0
    clock = time.process_time if threads == 1 else time.perf_counter
    start = clock()
    for _ in range(BATCH_STEPS):
        _, rewards, _, _, info = envs.step(info["action_mask"].argmax(axis=1))
        total += int(rewards.sum())
    return BATCH * BATCH_STEPS / (clock() - start), total


def batch_in_cpp(program: str) -> tuple[float, int]:
    """The same, on the same boards."""
    numbers = [BATCH, BATCH_STEPS, BATCH_STEPS]
    for index in range(BATCH):
        numbers += seeding.np_random(index)[0].bit_generator.random_raw(BATCH_STEPS).tolist()
    text = " ".join(map(str, numbers))
    seconds, total = subprocess.check_output(program, input=text, text=True).split()
    return BATCH * BATCH_STEPS / float(seconds), int(total)


def report(name: str, ours: list[float], rival: str, theirs: list[float], target: float) -> None:
    ratios = [a / b for a, b in zip(ours, theirs, strict=True)]
    ratio = statistics.median(ratios)
    print(f"{name:18}{statistics.median(ours):10,.0f} steps a second")
    print(f"{rival:18}{statistics.median(theirs):10,.0f}")
    print(
        f"{'ratio':18}{ratio:10.2f} (from {min(ratios):.2f} to {max(ratios):.2f}); "
        f"the target of {target} is {'met' if ratio >= target else 'MISSED'}\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("loop", help="the program built from loop.cpp")
    parser.add_argument("--turns", type=int, default=9)
    arguments = parser.parse_args()

    alone, poles, batched, native, shared = [], [], [], [], []
    for _ in range(arguments.turns):
        alone.append(single())
        poles.append(cartpole())
        speed, total = batch()
        native_speed, native_total = batch_in_cpp(arguments.loop)
        if total != native_total:
            raise SystemExit(f"the loops differ: Python scored {total}, and C++ {native_total}")
        batched.append(speed)
        native.append(native_speed)
        shared.append(batch(threads=2)[0])

    print(f"uniform 20x10, {saintly.engine_path()}, medians of {arguments.turns} turns\n")
    report("one environment", alone, "CartPole-v1", poles, target=1)
    report(f"a batch of {BATCH}", batched, "the same in C++", native, target=0.5)
    print(f"{'on two threads':18}{statistics.median(shared):10,.0f} steps a second, by the clock")


if __name__ == "__main__":
    main()
