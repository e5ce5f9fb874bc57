"""What the extension hands to those who train networks."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    import numpy as np
    import numpy.typing as npt


class Symmetry(NamedTuple):
    """A rotation or a reflection of the board, as two arrays to index with."""

    observation: npt.NDArray[np.int64]
    """`seen.ravel()[observation]` is the image of an observation."""
    actions: npt.NDArray[np.int64]
    """`policy[actions]` is the image of a policy or a mask."""
