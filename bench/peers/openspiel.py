"""Prints how many random playouts of a game OpenSpiel makes in a CPU-second, all of each in native code."""

import importlib
import sys
import time

ROLLOUTS = 500

pyspiel = importlib.import_module("pyspiel")
name, seconds = sys.argv[1], float(sys.argv[2])
game = pyspiel.load_game(name)
opening = game.new_initial_state()
# Python cannot call the evaluator itself, but a search of one simulation calls it once, on the opening position.
search = pyspiel.MCTSBot(game, pyspiel.RandomRolloutEvaluator(ROLLOUTS, 1), 2.0, 1, 100, False, 1, False)
playouts, start = 0, time.process_time()
while time.process_time() - start < seconds:
    search.mcts_search(opening)
    playouts += ROLLOUTS
print(playouts / (time.process_time() - start))
