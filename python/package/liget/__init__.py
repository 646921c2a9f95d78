"""The classic games of Hungarian schools and kitchens, for programs that learn to play them."""

import importlib
from types import ModuleType
from typing import TYPE_CHECKING

from ._liget import Batch, Game, IllegalMove, games

__all__ = ["Batch", "Game", "IllegalMove", "games"]

if TYPE_CHECKING:
    from . import pettingzoo as pettingzoo
else:

    def __getattr__(name: str) -> ModuleType:
        # PettingZoo is optional, so its adapter is loaded on first use.
        if name == "pettingzoo":
            return importlib.import_module(".pettingzoo", __name__)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
