"""Reads the tiles that ./tiles renders."""

import json
import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]

TILE_SIDE = 384
ROUND, SQUARE, VEHICLE, FALLEN = KINDS = range(4)
# A model is wanted if this much of its rim shows, or is hidden by nothing but itself. Others are neither wanted nor mistakes.
LEAST_RIM, LEAST_IN_VIEW = 0.17, 0.6


@dataclass(frozen=True, eq=False)
class Tile:
    """A flattened picture. Places are in pixels, with the centre of the top left one at 0,0."""

    picture: Array
    empty: Array
    px_per_in: float
    eye: Array  # inches: x, y, height
    centres: Array
    axes: Array  # for each base, a 2x2 matrix whose columns are its two diameters
    sizes: Array  # the geometric mean of those
    kinds: Array
    rim_seen: Array
    wanted: Array
    decoys: Array

    def lean(self, at: Array) -> Array:
        """How far, and which way, a point one unit above the table appears to shift."""
        return (at / self.px_per_in - self.eye[:2]) / self.eye[2]

    def is_wide(self) -> bool:
        return self.px_per_in < 40


def rotation(angle: float) -> Array:
    cos, sin = math.cos(angle), math.sin(angle)
    return np.array([[cos, -sin], [sin, cos]])


def determinant(matrix: Array) -> float:
    return float(matrix[0, 0] * matrix[1, 1] - matrix[0, 1] * matrix[1, 0])


def describe(axes: Array) -> Array:
    """An ellipse as the log of its mean diameter, and the log of its aspect times the cosine and sine of twice its angle."""
    (xx, xy), (_, yy) = (axes @ axes.T).tolist()
    middle, spread = (xx + yy) / 2, math.hypot((xx - yy) / 2, xy) + 1e-9
    long, short = math.log(middle + spread) / 2, math.log(middle - spread) / 2
    return np.array([(long + short) / 2, (long - short) * (xx - yy) / 2 / spread, (long - short) * xy / spread])


def foreshorten(lean: Array, share: float) -> Array:
    """Undoes a share of the flattening, as in a photograph that has only a rough scale."""
    turn = rotation(np.arctan2(lean[1], lean[0]))
    return turn @ np.diag([np.cos(np.arctan(np.hypot(*lean))) ** share, 1.0]) @ turn.T


def load(folder: Path) -> list[Tile]:
    tiles = []
    for labels in sorted(folder.glob("*.jsonl")):
        pairs = np.asarray(np.memmap(labels.with_suffix(".bgr"), np.uint8, "r")).reshape(-1, 2, TILE_SIDE, TILE_SIDE, 3)
        tiles += [read(pair, json.loads(line)) for pair, line in zip(pairs, labels.read_text().splitlines(), strict=True)]
    return tiles


def read(pair: Array, label: dict[str, Any]) -> Tile:
    bases = label["bases"] or []
    return Tile(
        picture=pair[0],
        empty=pair[1],
        px_per_in=label["px_per_in"],
        eye=np.array(label["eye"]),
        centres=np.array([base["centre"] for base in bases]).reshape(-1, 2),
        axes=np.array([rotation(base["angle"]) @ np.diag([base["length"], base["width"]]) for base in bases]),
        sizes=np.array([math.sqrt(base["length"] * base["width"]) for base in bases]),
        kinds=np.array([base["kind"] for base in bases]),
        rim_seen=np.array([base["rim_seen"] for base in bases]),
        wanted=np.array([base["rim_seen"] >= LEAST_RIM or base["in_view"] >= LEAST_IN_VIEW for base in bases], bool),
        decoys=np.array(label["decoys"] or []).reshape(-1, 2),
    )
