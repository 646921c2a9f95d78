"""Prints how many random playouts of a game OpenSpiel makes in a CPU-second, all of each in native code."""

import importlib
import sys
import time

ROLLOUTS = 500

pyspiel = importlib.import_module("pyspiel")
name, seconds = sys.argv[1], float(sys.argv[2])
opening = pyspiel.load_game(name).new_initial_state()
evaluator = pyspiel.RandomRolloutEvaluator(ROLLOUTS, 1)
playouts, start = 0, time.process_time()
while time.process_time() - start < seconds:
    evaluator.evaluate(opening)
    playouts += ROLLOUTS
print(playouts / (time.process_time() - start))
