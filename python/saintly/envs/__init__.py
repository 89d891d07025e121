"""Saintly Coins as a Gymnasium environment: `gymnasium.make("saintly:Saintly-v0")`."""

try:
    from gymnasium.vector import AutoresetMode as _AutoresetMode  # noqa: F401
except ImportError as error:
    if not (error.name or "").startswith("gymnasium"):
        raise
    raise ImportError(
        "Saintly's environment needs Gymnasium 1.1 or later: pip install --upgrade gymnasium"
    ) from None

from ._single import SaintlyEnv
from ._vector import SaintlyVectorEnv

__all__ = ["SaintlyEnv", "SaintlyVectorEnv"]

for _class in (SaintlyEnv, SaintlyVectorEnv):
    _class.__module__ = __name__  # Pickles then use the public names.
