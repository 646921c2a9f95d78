from collections.abc import Mapping
from typing import Any, SupportsIndex, final

import numpy as np
from numpy.typing import ArrayLike, NDArray

__all__ = ["Batch", "Game", "IllegalMove", "games"]

class IllegalMove(ValueError):
    """The move was refused, and nothing has changed."""

def games() -> list[str]:
    """The ids of all games."""

@final
class Game:
    """One game in play. Seats count from 1. The options are those of `liget host GAME --help`, with `_` for `-`."""

    def __new__(cls, name: str, seed: int | None = None, *, lang: str = "en", **options: object) -> Game: ...
    @staticmethod
    def from_state(state: Mapping[str, Any], seed: int | None = None) -> Game:
        """A game that fits a `state` from the arena or a hall, with all that it hides drawn at random."""
    @property
    def name(self) -> str: ...
    @property
    def players(self) -> int: ...
    @property
    def is_over(self) -> bool: ...
    @property
    def to_move(self) -> list[int]:
        """Several seats where they move at the same time, and none at the end."""
    @property
    def winners(self) -> list[int]:
        """Empty until the end, and in a draw."""
    @property
    def scores(self) -> list[int] | None:
        """One for each seat, where the game keeps any."""
    @property
    def rewards(self) -> list[float]:
        """One for each seat: 1 for a winner, -1 for a loser, and 0 in a draw or before the end."""
    def legal(self, seat: int) -> list[str] | None:
        """Empty unless the seat is to move. None where its moves cannot be listed, as in the word games."""
    def play(self, seat: int, move: str) -> None:
        """Raises IllegalMove with the reason."""
    def view(self, seat: int | None = None) -> dict[str, Any]:
        """All that a seat, or a spectator, may know."""
    def clone(self) -> Game:
        """An exact copy, with the same hidden cards and the same chance to come."""
    def __copy__(self) -> Game: ...
    def __deepcopy__(self, _memo: object) -> Game: ...
    def imagine(self, seat: int, seed: int | None = None) -> Game:
        """A copy in which all that the seat may not know is drawn anew."""
    def suggest(self, seat: int, level: int = 2, ms: int = 100) -> str:
        """The move of a built-in bot, from level 1 to 3 or at a rating in chess, which thinks for up to `ms`."""
    @property
    def action_count(self) -> int:
        """This and all that follow raise ValueError in a game that has no action numbers."""
    @property
    def observation_shape(self) -> tuple[int, ...]: ...
    def observe(self, seat: int) -> NDArray[np.float32]:
        """The seat's view, as values from 0 to 1."""
    def actions(self, seat: int) -> list[int]:
        """The legal action numbers, from the least."""
    def mask(self, seat: int) -> NDArray[np.bool_]:
        """True for each legal action."""
    def move_of(self, seat: int, action: SupportsIndex) -> str:
        """A legal action, as `play` and the arena take it."""
    def act(self, seat: int, action: SupportsIndex) -> None:
        """`play`, by number."""

@final
class Batch:
    """Many games that move in step. Each array has a row a game. Amőba's `size` is `board_size` here."""

    def __new__(cls, name: str, size: int, seed: int | None = None, **options: object) -> Batch: ...
    @property
    def size(self) -> int: ...
    @property
    def players(self) -> int: ...
    @property
    def action_count(self) -> int: ...
    @property
    def observation_shape(self) -> tuple[int, ...]: ...
    @property
    def seats(self) -> NDArray[np.int64]:
        """Who is to move in each game, from 1."""
    def reset(self) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        """Starts all games anew. Returns the observations and the masks, for the seats to move."""
    def step(
        self, actions: ArrayLike
    ) -> tuple[NDArray[np.float32], NDArray[np.bool_], NDArray[np.float32], NDArray[np.bool_]]:
        """Returns observations, masks, rewards (a column a seat) and done. Where done, a new game is observed."""
