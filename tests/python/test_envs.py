import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode

import saintly.envs
from saintly import Board

NAME = "saintly:Saintly-v0"


def choose(masks, dice, invalid=0.2):
    """A random action for each mask. Some of them are invalid."""
    masks = np.where(dice.random((*masks.shape[:-1], 1)) < invalid, 1 - masks, masks)
    return (masks + dice.random(masks.shape)).argmax(axis=-1)


def started(stacks, **options):
    env = gymnasium.make(NAME, stacks=len(stacks), **options)
    return env, *env.reset(options={"board": Board(stacks)})


@pytest.mark.parametrize("options", [{}, {"kind": "small-specials", "rows": 6, "stacks": 4}])
def test_passes_gymnasiums_check(options):
    check_env(gymnasium.make(NAME, **options).unwrapped)


def test_an_episode_is_a_game():
    env, dice = gymnasium.make(NAME), np.random.default_rng(0)
    assert (env.observation_space.shape, env.action_space.n) == ((20, 10), 80)
    for seed in range(10):
        observation, info = env.reset(seed=seed)
        game, terminated = saintly.Game(Board.from_numpy(observation)), False
        while not terminated:
            assert np.array_equal(env.action_masks(), info["action_mask"])
            action = choose(info["action_mask"], dice, invalid=0)
            observation, reward, terminated, truncated, info = env.step(action)
            assert reward == game.play((saintly.COINS[action // 10], action % 10)).score
            assert (terminated, truncated) == (game.is_over, False)
            assert np.array_equal(observation, game.observation())
            assert np.array_equal(info["action_mask"], game.action_mask())
        assert env.game == game


def test_gymnasium_can_sample_from_the_mask():
    env = gymnasium.make(NAME)
    _, info = env.reset(seed=0)
    assert env.step(env.action_space.sample(info["action_mask"]))[1] > 0


def test_an_invalid_action_changes_nothing_until_patience_runs_out():
    env, observation, _ = started(["BB", "F", "E", "F"], rows=4, patience=2)
    assert np.array_equal(env.step(0)[0], observation)
    assert [env.step(action)[1:4] for action in (4, 0, 0)] == [
        (2, False, False),
        (0, False, False),
        (0, False, True),
    ]


def test_the_view_rises_with_a_stack_that_outgrows_it():
    env, observation, _ = started(["AC", "EB", "EB"], rows=2)
    assert observation.tolist() == [[1, 5, 5], [3, 2, 2]]
    observation = env.step(3)[0]
    assert env.game.board == Board(["ACC", "E", "E"])
    assert observation.tolist() == [[3, 0, 0], [3, 0, 0]]


def test_skips_boards_with_no_first_move_where_it_can():
    assert any(saintly.Game(saintly.generate_board("uniform", 2, 2, s)).is_over for s in range(9))
    env = gymnasium.make(NAME, rows=2, stacks=2)
    assert all(env.reset(seed=seed)[1]["action_mask"].any() for seed in range(50))
    env = gymnasium.make(NAME, rows=1, stacks=1)
    assert not env.reset()[1]["action_mask"].any()
    assert env.step(0)[1:4] == (0, True, False)


def test_renders_as_text(capsys):
    picture = "B .\nA C\nrounds: 0, total: 0\n"
    assert started(["AB", "C"], render_mode="ansi")[0].render() == picture
    started(["AB", "C"], render_mode="human")
    assert capsys.readouterr().out == picture + "\n"


def test_renders_as_frames_of_one_size_with_the_top_row_first():
    env, _, _ = started(["AC", "EB", "EB"], rows=2, render_mode="rgb_array")

    def coins(frame):
        """The colour beside each cell's letter."""
        return frame[64:112:32, 102:192:32].tolist()

    a, b, c, e = [222, 154, 115], [208, 213, 221], [92, 204, 170], [246, 207, 90]
    before = env.render()
    assert coins(before) == [[c, b, b], [a, e, e]]
    env.step(("B", 0))
    after = env.render()
    assert [row[0] for row in coins(after)] == [c, c]
    assert (after.shape, after.dtype) == (before.shape, np.uint8) == ((144, 288, 3), np.uint8)
    assert not np.array_equal(before[:48], after[:48])  # The scores are there.
    envs = gymnasium.make_vec(NAME, 2, rows=2000, stacks=20, render_mode="rgb_array")
    envs.reset()
    assert [frame.shape for frame in envs.render()] == [(1360, 672, 3)] * 2


def test_steps_take_a_games_moves():
    env, envs = gymnasium.make(NAME), gymnasium.make_vec(NAME, 2, rows=4)
    env.reset(seed=0)
    while best := env.unwrapped.game.best_move():
        assert env.step(best)[1] == best.score
    assert not env.unwrapped.action_masks().any()
    with pytest.raises(ValueError, match="is no move: .* the stacks 0 to 9"):
        env.step(("A", 10))
    with pytest.raises(TypeError, match="a move is a pair"):
        env.step(0.5)
    envs.reset(seed=0)
    for _ in range(30):
        moves = [envs.game(index).best_move() for index in range(2)]
        assert envs.step(moves)[1].tolist() == [move.score if move else 0 for move in moves]


def test_numpys_integers_are_seeds():
    env, envs = gymnasium.make(NAME), gymnasium.make_vec(NAME, 2)
    assert data_equivalence(env.reset(seed=np.int64(3)), env.reset(seed=3), exact=True)
    for seed in (np.uint8(255), np.array([255, 256]), [np.int32(255), 256]):
        assert data_equivalence(envs.reset(seed=seed), envs.reset(seed=255), exact=True)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize("batched", [False, True])
def test_a_pickled_environment_goes_on_as_the_first(clone, batched):
    options = {"kind": "small", "rows": 5, "stacks": 4, "patience": 2, "max_episode_steps": 6}
    env = gymnasium.make_vec(NAME, 3, **options) if batched else gymnasium.make(NAME, **options)
    assert data_equivalence(clone(env).reset(seed=1), env.reset(seed=1), exact=True)
    dice = np.random.default_rng(0)
    for _ in range(60):
        twin, action = clone(env), choose(env.unwrapped.action_masks(), dice, invalid=0.4)
        result = env.step(action)
        assert data_equivalence(twin.step(action), result, exact=True)
        if not batched and any(result[2:4]):
            assert data_equivalence(twin.reset(), env.reset(), exact=True)


@pytest.mark.parametrize("mode", list(AutoresetMode))
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"kind": "small-specials", "rows": 6, "stacks": 4, "patience": 2, "visible_rows": 3},
        {"max_episode_steps": 5, "reading": "special-picks-activate", "kind": "avalanche"},
        {"rows": 1, "stacks": 1},
    ],
)
def test_the_batch_equals_single_environments(mode, options):
    options = {"num_envs": 5, "render_mode": "ansi", **options}
    native = gymnasium.make_vec(NAME, autoreset_mode=mode, **options)
    singles = gymnasium.make_vec(
        NAME, vectorization_mode="sync", vector_kwargs={"autoreset_mode": mode}, **options
    )
    assert isinstance(native, saintly.envs.SaintlyVectorEnv)
    assert native.observation_space == singles.observation_space
    assert native.action_space == singles.action_space

    def both(call):
        result = call(native)
        assert data_equivalence(result, call(singles), exact=True)
        return result

    dice, endings = np.random.default_rng(0), 0
    for seed in (7, None, [1, None, 1, 4, 5]):
        both(lambda envs, seed=seed: envs.reset(seed=seed))
        for _ in range(70):
            actions = choose(native.action_masks(), dice)
            _, _, terminated, truncated, _ = both(lambda envs, given=actions: envs.step(given))
            ended = terminated | truncated
            endings += ended.sum()
            if mode is AutoresetMode.DISABLED and ended.any():
                both(lambda envs, mask=ended: envs.reset(options={"reset_mask": mask}))
        both(lambda envs: envs.render())
    assert endings > 5


def test_threads_do_not_change_a_batch():
    alone, shared = (gymnasium.make_vec(NAME, 50, rows=6, threads=count) for count in (1, 3))
    assert data_equivalence(alone.reset(seed=2), shared.reset(seed=2), exact=True)
    dice = np.random.default_rng(0)
    for _ in range(60):
        actions = choose(alone.action_masks(), dice)
        assert data_equivalence(alone.step(actions), shared.step(actions), exact=True)
    with pytest.raises(ValueError, match="1 to 1024 threads, not 0"):
        gymnasium.make_vec(NAME, 2, threads=0)


def test_a_step_leaves_earlier_arrays_alone():
    envs = gymnasium.make_vec(NAME, 2)
    first = envs.reset(seed=0)
    kept = copy.deepcopy(first)
    assert not np.array_equal(envs.step(envs.action_masks().argmax(axis=1))[0], first[0])
    assert data_equivalence(first, kept, exact=True)


def test_misuse_says_what_is_wrong():
    env, envs = gymnasium.make(NAME), gymnasium.make_vec(NAME, 2)
    for call in (lambda: env.step(0), env.action_masks, lambda: envs.step([0, 0])):
        with pytest.raises(ResetNeeded):
            call()
    env.reset()
    envs.reset(seed=0)
    valid = envs.action_masks().argmax(axis=1)
    for call, sentence in [
        (lambda: env.step(80), "there is no action 80: they run from 0 to 79"),
        (lambda: env.reset(options={"board": Board(["A"])}), "has 10 stacks, and this board has 1"),
        (lambda: envs.step([valid[0], -1]), r"actions\[1\] is -1"),
        (lambda: envs.step([0]), "expected 2 whole numbers"),
        (lambda: envs.step([0.5, 1]), "expected 2 whole numbers"),
        (lambda: envs.reset(seed=[1]), "needs 2 items"),
        (lambda: gymnasium.make(NAME, kind="square"), "no kind of board is called 'square'"),
        (lambda: gymnasium.make(NAME, visible_rows=0), "an observation needs 1 to"),
        (lambda: gymnasium.make_vec(NAME, 0), "environments, and this one has 0"),
    ]:
        with pytest.raises(ValueError, match=sentence):
            call()
    assert envs.game(0).history == []
