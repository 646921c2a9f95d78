"""The games as PettingZoo environments, in which agents take turns."""

import json
import random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._liget import Game

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
except ImportError as error:
    raise ImportError("liget.pettingzoo needs PettingZoo: pip install pettingzoo") from error

Observation = dict[str, NDArray[Any]]


class Env(AECEnv):  # type: ignore[misc]  # PettingZoo has no type marker.
    """The agent `player_0` has seat 1. `game` is the game in play."""

    def __init__(self, name: str, render_mode: str | None = None, **options: Any) -> None:
        super().__init__()
        if render_mode not in (None, "ansi"):
            raise ValueError('the only render_mode is "ansi"')
        self._seeds, self._options = random.Random(options.pop("seed", None)), options
        self.game, self.render_mode = Game(name, **options), render_mode
        self.metadata = {"name": f"liget_{self.game.name}_v0", "render_modes": ["ansi"], "is_parallelizable": False}
        self.possible_agents = [f"player_{index}" for index in range(self.game.players)]
        count, shape = self.game.action_count, self.game.observation_shape
        self.action_spaces = {agent: spaces.Discrete(count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, shape, np.float32), action_mask=spaces.Box(0, 1, (count,), np.int8)
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._seeds.seed(int(seed))
        self.game = Game(self.game.name, self._seeds.getrandbits(64), **self._options)
        self.agents = self.possible_agents.copy()
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._follow_game()

    def step(self, action: int | None) -> None:
        if self.game.is_over:
            self._was_dead_step(action)
        elif action is None:
            raise ValueError(f"{self.agent_selection} is to move, so it needs an action")
        else:
            self.game.act(self._seat(self.agent_selection), action)
            self._follow_game()

    def observe(self, agent: str) -> Observation:
        seat = self._seat(agent)
        return {"observation": self.game.observe(seat), "action_mask": self.game.mask(seat).astype(np.int8)}

    def render(self) -> str | None:
        """A spectator's view, as JSON."""
        return json.dumps(self.game.view(), ensure_ascii=False) if self.render_mode else None

    def close(self) -> None:
        pass

    def _seat(self, agent: str) -> int:
        return self.possible_agents.index(agent) + 1

    def _follow_game(self) -> None:
        self.rewards = dict(zip(self.agents, self.game.rewards, strict=True))
        self.terminations = dict.fromkeys(self.agents, self.game.is_over)
        self.agent_selection = self.agents[0 if self.game.is_over else self.game.to_move[0] - 1]
        self._accumulate_rewards()


def env(name: str, render_mode: str | None = None, **options: Any) -> Env:
    """Takes the game's own options, as `liget.Game` does."""
    return Env(name, render_mode, **options)
