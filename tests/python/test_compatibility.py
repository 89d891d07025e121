"""Holds the package to the names and the pickles of each release.

To record a release, run this file with that release installed. A record is never changed.
"""

import dataclasses
import inspect
import pickle
from pathlib import Path
from typing import Any

import gymnasium
import pytest
from gymnasium.utils.env_checker import data_equivalence

import saintly
import saintly.envs

RECORDS = Path(__file__).resolve().parents[1] / "compatibility"
RELEASES = ["1.2.0"]


def parameters_of(thing: object) -> list[str]:
    if not callable(thing) or isinstance(thing, type) and issubclass(thing, Exception):
        return []
    bare = [
        parameter.replace(annotation=parameter.empty)
        for parameter in inspect.signature(thing).parameters.values()
    ]
    return str(inspect.Signature(bare))[1:-1].replace(",", "").split()


def public_names() -> dict[str, list[str]]:
    """Each public name, with its parameters if it can be called."""
    things = {}
    for module in (saintly, saintly.envs):
        for name in module.__all__:
            owner = things[f"{module.__name__}.{name}"] = getattr(module, name)
            if not inspect.isclass(owner):
                continue
            members = [member for member in vars(owner) if not member.startswith("_")]
            if dataclasses.is_dataclass(owner):
                members += [field.name for field in dataclasses.fields(owner)]
            for member in members:
                things[f"{module.__name__}.{name}.{member}"] = getattr(owner, member, None)
    del things["saintly.Reading"]  # It is a type alias, whose call belongs to Python.
    return {name: parameters_of(thing) for name, thing in things.items()} | {"saintly.Reading": []}


def values() -> dict[str, Any]:
    """One value of each public class, but for the environments."""
    board = saintly.parse_board("6 3  EEF EED ACC AAC AAC AAC")
    game = saintly.Game(board, reading="special-picks-activate", reference=True)
    played = game.play(("A", 0))
    scores = [saintly.Scores((total, 2 * total)) for total in range(5)]
    return {
        "board": saintly.Board(["EBB", "", "X"]),
        "move": played.move,
        "round": played,
        "game": game,
        "result": saintly.SearchResult([played], 21, 25, False),
        "evaluation": saintly.Evaluation(*scores, (game,)),
    }


def environments() -> dict[str, Any]:
    """A single environment and a batch, each one step into an episode."""
    options = {"kind": "small", "rows": 5, "stacks": 4, "patience": 2}
    made = {
        "single": gymnasium.make("saintly:Saintly-v0", **options),
        "batch": gymnasium.make_vec("saintly:Saintly-v0", 2, max_episode_steps=6, **options),
    }
    for env in made.values():
        env.reset(seed=1)
        step(env)
    return made


def step(env: Any) -> Any:
    return env.step(env.unwrapped.action_masks().argmax(axis=-1))


def pickled_by(release: str) -> dict[str, Any]:
    return pickle.loads((RECORDS / f"pickled-{release}.pickle").read_bytes())


@pytest.mark.parametrize("release", RELEASES)
def test_released_names_keep_their_parameters(release: str) -> None:
    now = public_names()
    lines = (RECORDS / f"python-names-{release}.txt").read_text().splitlines()
    assert len(lines) > 50
    for name, *released in map(str.split, lines):
        assert now[name][: len(released)] == released, name
        added = now[name][len(released) :]
        assert all("=" in one or one.startswith("*") for one in added), name


@pytest.mark.parametrize("release", RELEASES)
def test_released_pickles_open_whole(release: str) -> None:
    stored = pickled_by(release)
    assert stored["values"] == values()
    assert type(stored["error"]) is saintly.InvalidMove
    assert stored["error"].args == ("no such move",)
    game = stored["values"]["game"]
    assert (game.total, game.best_move()) == (12, (("D", 1), 7))
    assert game.undo() and game.board == game.start


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize("name", ["single", "batch"])
def test_a_released_environment_goes_on_with_its_episode(release: str, name: str) -> None:
    stored, fresh = pickled_by(release)["environments"][name], environments()[name]
    assert data_equivalence(step(stored), step(fresh), exact=True)
    assert data_equivalence(stored.reset(), fresh.reset(), exact=True)


if __name__ == "__main__":
    with (RECORDS / f"python-names-{saintly.__version__}.txt").open("x") as names:
        for name, parameters in sorted(public_names().items()):
            print(name, *parameters, file=names)
    with (RECORDS / f"pickled-{saintly.__version__}.pickle").open("xb") as file:
        error = saintly.InvalidMove("no such move")
        pickle.dump({"values": values(), "error": error, "environments": environments()}, file)
