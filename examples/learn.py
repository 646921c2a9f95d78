#!/usr/bin/env python3
"""Learns a game by playing against itself, and then plays it in the arena. It needs the `liget` package.

python3 learn.py train negyes.npz --game negyes
liget arena negyes --player 'cmd:python3 learn.py play negyes.npz' --player random --games 200 --keep-alive
"""

import argparse
import json
import os
import sys

os.environ.setdefault("OMP_NUM_THREADS", "1")  # The network is too small to gain from more cores.

import liget
import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Masks = NDArray[np.bool_]

HIDDEN, GAMES, STEPS = 128, 256, 24
RATE, DISCOUNT, CURIOSITY = 0.003, 0.9, 0.02


class Policy:
    """One hidden layer, from an observation to how likely each legal action is."""

    def __init__(self, weights: list[Floats]) -> None:
        self.weights = weights

    def forward(self, observations: Floats, masks: Masks) -> tuple[Floats, Floats]:
        first, bias, second = self.weights
        hidden = np.maximum(observations @ first + bias, 0)
        logits = np.where(masks, hidden @ second, -np.inf)
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        return hidden, odds / odds.sum(axis=1, keepdims=True)

    def gradients(self, observations: Floats, masks: Masks, actions: NDArray[np.intp], returns: Floats) -> list[Floats]:
        """REINFORCE: an action gets likelier by what came of it. An entropy bonus keeps the others in play."""
        hidden, chances = self.forward(observations, masks)
        logs = np.log(chances + 1e-9)
        slope = -chances * (returns[:, None] + CURIOSITY * (logs - (chances * logs).sum(axis=1, keepdims=True)))
        slope[np.arange(len(actions)), actions] += returns
        inner = slope @ self.weights[2].T * (hidden > 0)
        return [observations.T @ inner, inner.sum(axis=0), hidden.T @ slope]


def train(game: str, updates: int) -> Policy:
    batch, random, rows = liget.Batch(game, size=GAMES, seed=1), np.random.default_rng(1), np.arange(GAMES)
    observations, masks = batch.reset()
    shapes = [(observations[0].size, HIDDEN), (HIDDEN,), (HIDDEN, batch.action_count)]
    policy = Policy([random.normal(0, 0.1, shape).astype(np.float32) for shape in shapes])
    squares = [np.zeros_like(weight) for weight in policy.weights]
    for _ in range(updates):
        seen, results = [], []
        for _ in range(STEPS):
            flat, movers = observations.reshape(GAMES, -1), batch.seats - 1
            chances = policy.forward(flat, masks)[1]
            actions = np.where(masks, chances / random.exponential(size=chances.shape), -1).argmax(axis=1)
            seen.append((flat, masks, actions))
            observations, masks, rewards, done = batch.step(actions)
            results.append((movers, rewards, done))
        future, returns = np.zeros((GAMES, batch.players), np.float32), []
        for movers, rewards, done in reversed(results):
            future = np.where(done[:, None], rewards, DISCOUNT * future)
            returns.append(future[rows, movers])
        inputs, allowed, taken = (np.concatenate(column) for column in zip(*seen, strict=True))
        gradients = policy.gradients(inputs, allowed, taken, np.concatenate(returns[::-1]))
        for weight, square, gradient in zip(policy.weights, squares, gradients, strict=True):  # RMSProp
            square += 0.1 * (gradient**2 - square)
            weight += RATE * gradient / (np.sqrt(square) + 1e-6)
    return policy


def play(policy: Policy) -> None:
    print(json.dumps({"type": "hello", "protocol": 1, "bot": True}), flush=True)
    for state in map(json.loads, sys.stdin.buffer):
        if state.get("ask") is not None:
            game, seat = liget.Game.from_state(state), state["seat"]
            chances = policy.forward(game.observe(seat).reshape(1, -1), game.mask(seat)[None])[1]
            move = game.move_of(seat, chances.argmax())
            print(json.dumps({"type": "line", "text": move, "ask": state["ask"]}), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("task", choices=["train", "play"])
    parser.add_argument("weights", help="an .npz file")
    parser.add_argument("--game", default="negyes")
    parser.add_argument("--updates", type=int, default=1000)
    flags = parser.parse_args()
    if flags.task == "train":
        np.savez(flags.weights, *train(flags.game, flags.updates).weights)
        print(f"After {flags.updates * STEPS * GAMES:,} moves, the weights are in {flags.weights}.")
    else:
        play(Policy(list(np.load(flags.weights).values())))
