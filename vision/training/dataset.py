"""Reads the tiles that ./tiles renders."""

import json
import math
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]

TILE_SIDE = 448
HIDDEN_BELOW = 0.18  # share of the rim in view; such a base is neither wanted nor a mistake


@dataclass(frozen=True)
class Tile:
    """A flattened picture. Places are in pixels, with the centre of the top left one at 0,0."""

    picture: Array
    px_per_in: float
    eye: Array  # inches: x, y, height
    centres: Array
    axes: Array  # for each base, a 2x2 matrix whose columns are its two diameters
    rim_seen: Array
    decoys: Array

    def lean(self, at: Array) -> Array:
        """How far, and which way, a point one unit above the table appears to shift."""
        return (at / self.px_per_in - self.eye[:2]) / self.eye[2]

    def halved(self) -> "Tile":
        picture = cv2.resize(self.picture, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
        centres, decoys = self.centres / 2 - 0.25, self.decoys / 2 - 0.25
        return replace(self, picture=picture, px_per_in=self.px_per_in / 2, centres=centres, axes=self.axes / 2, decoys=decoys)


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


def load(name: Path) -> list[Tile]:
    pictures = np.memmap(name.with_suffix(".bgr"), np.uint8, "r")
    lines = name.with_suffix(".jsonl").read_text().splitlines()
    pictures_by_tile = np.asarray(pictures[: len(lines) * TILE_SIDE**2 * 3]).reshape(-1, TILE_SIDE, TILE_SIDE, 3)
    tiles = []
    for picture, line in zip(pictures_by_tile, lines, strict=True):
        label = json.loads(line)
        bases = label["bases"] or []
        tiles.append(
            Tile(
                picture=picture,
                px_per_in=label["px_per_in"],
                eye=np.array(label["eye"]),
                centres=np.array([base["centre"] for base in bases]).reshape(-1, 2),
                axes=np.array([rotation(base["angle"]) @ np.diag([base["length"], base["width"]]) for base in bases]),
                rim_seen=np.array([base["rim_seen"] for base in bases]),
                decoys=np.array(label["decoys"] or []).reshape(-1, 2),
            )
        )
    return tiles
