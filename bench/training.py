"""Prints how many steps of Connect Four, with an observation and the legal actions, Python makes in a CPU-second."""

import importlib
import random
import sys
import time
from collections.abc import Iterator

import liget
import numpy as np

BATCH = 1024


def in_openspiel() -> Iterator[int]:
    rules = importlib.import_module("pyspiel").load_game("connect_four")
    while True:
        state, steps = rules.new_initial_state(), 0
        while not state.is_terminal():
            state.observation_tensor(state.current_player())
            state.apply_action(random.choice(state.legal_actions()))
            steps += 1
        yield steps


def one_by_one() -> Iterator[int]:
    while True:
        game, steps = liget.Game("negyes"), 0
        while not game.is_over:
            seat = game.to_move[0]
            game.observe(seat)
            game.act(seat, random.choice(game.actions(seat)))
            steps += 1
        yield steps


def in_a_batch() -> Iterator[int]:
    batch, chance = liget.Batch("negyes", size=BATCH), np.random.default_rng()
    _, masks = batch.reset()
    while True:
        actions = (masks * chance.integers(1, 256, masks.shape, np.uint8)).argmax(axis=1)
        _, masks, _, _ = batch.step(actions)
        yield BATCH


subject = {"openspiel": in_openspiel, "game": one_by_one, "batch": in_a_batch}[sys.argv[1]]()
total, start = 0, time.process_time()
while time.process_time() - start < float(sys.argv[2]):
    total += sum(next(subject) for _ in range(20))
print(total / (time.process_time() - start))
