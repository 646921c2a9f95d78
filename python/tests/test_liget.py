"""The installed package, as its users have it."""

import copy
import json
import os
import random
import subprocess
import sys
from pathlib import Path

import liget
import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

ENCODED = [
    ("negyes", {}),
    ("amoba", {}),
    ("malom", {"rules": "full"}),
    ("zsir", {"players": 4}),
    ("makao", {"players": 5, "suit_card": "also"}),
    ("macska", {"players": 4, "pass": True, "target": 20}),
    ("holdem", {"players": 3}),
]


@pytest.mark.parametrize("name", liget.games())
def test_every_game_is_played_to_its_end(name):
    game = liget.Game(name, seed=1)
    for _ in range(200):
        if not game.is_over:
            game.play(game.to_move[0], game.suggest(game.to_move[0], level=1, ms=0))
    while not game.is_over:
        game.play(game.to_move[0], "-feladom-" if name == "szolanc" else "feladom")
    assert game.to_move == [] and game.legal(1) == [] and game.view() is not None
    assert [seat for seat, reward in enumerate(game.rewards, 1) if reward > 0] == game.winners


def test_a_refused_move_says_why_and_changes_nothing():
    game = liget.Game("connect4")
    for seat, move, why in [(1, "8", "from 1 to 7"), (2, "4", "turn"), (1, "/help", "column")]:
        with pytest.raises(liget.IllegalMove, match=why):
            game.play(seat, move)
    for action in (-1, 7):
        with pytest.raises(liget.IllegalMove, match="not legal"):
            game.act(1, action)
    assert game.view(1) == liget.Game("negyes").view(1)


@pytest.mark.parametrize(
    ("call", "why"),
    [
        (lambda: liget.Game("go"), "there is no game"),
        (lambda: liget.Game("amoba", size=3), "from 5 to 30"),
        (lambda: liget.Game("amoba", width=9), "no option 'width'"),
        (lambda: liget.Game("negyes", players=3), "is for 2"),
        (lambda: liget.Game("kviz", questions="no-such.csv"), "cannot read no-such.csv"),
        (lambda: liget.Game("nim").legal(0), "count from 1"),
        (lambda: liget.Game("nim").suggest(2), "not to move"),
        (lambda: liget.Game("sakk").observe(1), "has no action numbers"),
        (lambda: liget.Game.from_state({"game": "nim", "players": [{}, {}], "view": {}}), "no view of nim"),
        (lambda: liget.Batch("negyes", size=0), "a batch has"),
        (lambda: liget.Batch("negyes", size=1).step([0]), "reset"),
    ],
)
def test_mistakes_are_named(call, why):
    with pytest.raises((ValueError, TypeError, OSError), match=why):
        call()


def test_a_view_that_contradicts_itself_is_a_value_error():
    view = {**liget.Game("zsir").view(1), "hand_sizes": []}
    with pytest.raises(ValueError, match="contradicts"):
        liget.Game.from_state({"game": "zsir", "players": [{}, {}], "view": view})


def test_options_are_those_of_the_command_line():
    assert len(liget.Game("nim", rows=[1, 2]).legal(1)) == 3
    assert liget.Game("holdem", stacks="50,60,70").players == 3
    assert liget.Batch("amoba", size=2, board_size=9).reset()[0].shape == (2, 2, 9, 9)


def test_a_clone_keeps_the_secrets_and_an_imagined_game_does_not():
    game = liget.Game("zsir", seed=1, players=4)
    assert game.view(2) == game.clone().view(2) == liget.Game("zsir", seed=1, players=4).view(2)
    imagined = game.imagine(1, seed=2)
    assert imagined.view(1) == game.view(1) and imagined.view(2) != game.view(2)
    assert np.array_equal(imagined.observe(1), game.observe(1))
    copy.deepcopy(game).play(1, game.legal(1)[0])
    assert game.to_move == [1]


@pytest.mark.parametrize(("name", "options"), ENCODED)
def test_a_state_of_the_protocol_gives_the_same_observation(name, options):
    game, chance = liget.Game(name, seed=1, **options), random.Random(1)
    while not game.is_over:
        seat = game.to_move[0]
        seen = liget.Game.from_state({"game": name, "players": [{}] * game.players, "view": game.view(seat)})
        assert np.array_equal(seen.observe(seat), game.observe(seat)) and seen.actions(seat) == game.actions(seat)
        game.play(seat, seen.move_of(seat, chance.choice(np.flatnonzero(game.mask(seat)))))


@pytest.mark.parametrize(("name", "options"), ENCODED)
def test_a_batch_repeats_by_its_seed_and_starts_finished_games_again(name, options):
    batch, twin = (liget.Batch(name, size=8, seed=1, **options) for _ in range(2))
    (observations, masks), chance, finished = batch.reset(), np.random.default_rng(1), 0
    twin.reset()
    while finished < 8:
        assert observations.shape == (8, *batch.observation_shape) and masks.any(axis=1).all()
        actions = (masks * (1 + chance.random(masks.shape))).argmax(axis=1)
        with pytest.raises(liget.IllegalMove, match="row 7"):
            batch.step([*actions[:7], -1])
        observations, masks, rewards, done = stepped = batch.step(actions)
        assert all(map(np.array_equal, stepped, twin.step(actions.astype(np.uint16)))) and not rewards[~done].any()
        finished += done.sum()


def test_the_winner_of_a_batchs_game_is_rewarded():
    batch = liget.Batch("negyes", size=2)
    batch.reset()
    for actions in [[0, 0], [1, 1], [0, 2], [1, 3], [0, 4], [1, 5]]:
        observations = batch.step(actions)[0]
    assert observations[0, :, :, :2].sum(axis=1).tolist() == [[3, 0], [0, 3]]
    observations, _, rewards, done = batch.step([0, 6])
    assert (rewards.tolist(), done.tolist(), batch.seats.tolist()) == ([[1, -1], [0, 0]], [True, False], [1, 2])
    assert not observations[0].any()


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(("name", "options"), ENCODED)
def test_pettingzoos_own_tests_pass(name, options):
    api_test(liget.pettingzoo.env(name, **options), num_cycles=200)
    seed_test(lambda: liget.pettingzoo.env(name, **options), num_cycles=50)


def test_the_example_learns_to_beat_random_and_enters_the_arena(tmp_path):
    example = [sys.executable, str(Path(__file__).parents[2] / "examples" / "learn.py")]
    subprocess.run([*example, "train", tmp_path / "weights.npz", "--updates", "300"], check=True)
    player = "cmd:" + subprocess.list2cmdline([*example, "play", str(tmp_path / "weights.npz")])
    arena = [os.environ["LIGET"], "arena", "negyes", "--games", "200", "--seed", "1", "--move-ms", "30000"]
    table = subprocess.check_output([*arena, "--keep-alive", "--json", "--player", player, "--player", "random"])
    assert json.loads(table)["players"][0]["score"] > 0.8
