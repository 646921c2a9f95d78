#!/usr/bin/env python3
"""OpenSpiel's native Monte Carlo tree search as a Gomocup brain, to measure the `amoba` bot against.

Needs `pip install open_spiel`. It runs all its simulations whatever the time limit, so give it a long one:

    liget arena amoba --player bot:3 --player gomocup:bench/openspiel_brain.py --move-ms 60000
"""

import argparse
import importlib
import random
import sys

EXPLORATION = 2.0
MEMORY_MB = 1000


class Brain:
    """One game. Squares are `x,y` from 0, and OpenSpiel numbers them row by row."""

    def __init__(self, size: int, simulations: int) -> None:
        # By name, so that checking this file's types does not need OpenSpiel.
        pyspiel = importlib.import_module("pyspiel")
        game = pyspiel.load_game("gomoku", {"size": size})
        self.size = size
        self.state = game.new_initial_state()
        self.bot = pyspiel.MCTSBot(
            game=game,
            evaluator=pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=random.getrandbits(31)),
            uct_c=EXPLORATION,
            max_simulations=simulations,
            max_memory_mb=MEMORY_MB,
            solve=True,
            seed=random.getrandbits(31),
            verbose=False,
        )

    def hear(self, square: str) -> None:
        x, y = map(int, square.split(","))
        action = y * self.size + x
        if not 0 <= x < self.size or action not in self.state.legal_actions():
            raise ValueError(f"{square} is no empty square")
        self.state.apply_action(action)

    def move(self) -> str:
        action = self.bot.step(self.state)
        self.state.apply_action(action)
        y, x = divmod(action, self.size)
        return f"{x},{y}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--simulations", type=int, default=10_000, help="for each move (default: %(default)s)")
    simulations: int = parser.parse_args().simulations
    brain: Brain | None = None
    for line in sys.stdin:
        try:
            match line.upper().split():
                case ["START", size]:
                    brain = Brain(int(size), simulations)
                    answer = "OK"
                case ["BEGIN"] if brain:
                    answer = brain.move()
                case ["TURN", square] if brain:
                    brain.hear(square)
                    answer = brain.move()
                case ["END"]:
                    return
                case [] | ["INFO", *_]:
                    continue
                case _:
                    answer = f"UNKNOWN {line.strip()}"
        except (ImportError, ValueError) as error:
            answer = f"ERROR {error}"
        print(answer, flush=True)


if __name__ == "__main__":
    main()
