"""The second network: it looks closely at one proposal, says whether it is a base, and fits its rim.

internal/vision/locate/gauge.go runs it.
"""

import math
from collections import deque
from random import Random
from typing import TypeAlias

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

import finder
from dataset import HIDDEN_BELOW, Array, Tile, describe, determinant, foreshorten, rotation
from layers import Residual, conv
from webcam import log_uniform, photograph

SIDE = 64
DIAMETER_PX = 34
UNKNOWN_LEAN = -1
BASES, DECOYS = 36, 28  # in a batch
OUTPUT_SCALE = 0.1  # of places and sizes, which are small corrections

Place: TypeAlias = tuple[Tile, Array, float]  # a centre and a diameter in a tile


class Gauge(nn.Module):
    """Gives the logit of a base, the offset to its centre, its ellipse, the log errors of centre and size, and the rim seen.

    Beside the colours, it is told how far figures lean (always up the view) and how large the proposal is.
    """

    def __init__(self) -> None:
        super().__init__()
        self.body = nn.Sequential(
            conv(5, 24, 2, 4), conv(24, 32, 2), Residual(32), conv(32, 64, 2), Residual(64), conv(64, 96, 2), conv(96, 96)
        )
        self.mix = nn.Sequential(nn.Conv2d(96, 160, 4, bias=False), nn.BatchNorm2d(160), nn.ReLU())
        self.head = nn.Conv2d(160, 9, 1)
        self.head.weight.data *= 0.3

    def forward(self, view: Tensor) -> Tensor:
        return self.head(self.mix(self.body(view)))


def is_mistake(tile: Tile, x: float, y: float, diameter: float) -> bool:
    """Whether a proposal is too far from every base to be corrected into it."""
    if not len(tile.centres):
        return True
    sizes = np.sqrt(np.abs(np.linalg.det(tile.axes)))
    near = np.hypot(*(tile.centres - [x, y]).T) < 0.38 * sizes
    return not np.any(near & (np.abs(np.log(diameter / sizes)) < 0.55))


def is_rare(tile: Tile, base: int) -> bool:
    """Whether a base is oval or large. A table has few, so they are shown more than their share."""
    size, *stretch = describe(tile.axes[base])
    return math.hypot(*stretch) > 0.1 or math.exp(size) > 3 * tile.px_per_in


class Lessons:
    """Batches of close views: of bases, of decoys, and of whatever fools the finder."""

    def __init__(self, tiles: list[Tile], dice: Random, proposer: nn.Module | None, resits: int) -> None:
        self.dice, self.tiles, self.resits = dice, tiles, resits
        self.shown: list[Place] = []
        self.failed = deque[Place](maxlen=12000)
        self.bases = [(tile, i) for tile in tiles for i, seen in enumerate(tile.rim_seen) if seen >= HIDDEN_BELOW]
        self.rare = [(tile, i) for tile, i in self.bases if is_rare(tile, i)]
        self.mistakes = [
            (tile, proposal)
            for tile in (tiles if proposer else [])
            for proposal in (finder.propose(proposer, tile, dice, 0.18) if proposer else [])
            if is_mistake(tile, *proposal)
        ]
        print(f"{len(self.bases)} bases, {len(self.rare)} rare, {len(self.mistakes)} of the finder's mistakes", flush=True)

    def batch(self) -> tuple[Array, Array]:
        lessons = [self.base() for _ in range(BASES)]
        self.shown = [self.decoy(resit=i < min(self.resits, len(self.failed) // 200)) for i in range(DECOYS)]
        lessons += [(self.look(*place)[0], np.zeros(7, np.float32)) for place in self.shown]
        views, answers = zip(*lessons, strict=True)
        return np.stack(views), np.stack(answers)

    def review(self, given: Tensor) -> None:
        """Keeps the last batch's decoys that nearly passed for bases, to be shown again."""
        self.failed.extend(place for place, odds in zip(self.shown, given[BASES:, 0], strict=True) if odds > -1.5)

    def base(self) -> tuple[Array, Array]:
        dice = self.dice
        while True:
            tile, i = dice.choice(self.rare if dice.random() < 0.22 else self.bases)
            diameter = math.exp(describe(tile.axes[i])[0])
            to_edge = min(tile.centres[i].min(), len(tile.picture) - tile.centres[i].max())
            if to_edge > 0.7 * diameter or (to_edge > 0 and dice.random() < 0.25):
                break
        slip = dice.choice([0.025, 0.05, 0.1])
        centre = tile.centres[i] + diameter * np.clip([dice.gauss(0, slip), dice.gauss(0, slip)], -0.22, 0.22)
        view, to_view = self.look(tile, centre, diameter * math.exp(dice.gauss(0, 0.03 + slip)))
        offset = to_view @ (tile.centres[i] - centre) / DIAMETER_PX
        ellipse = describe(to_view @ tile.axes[i]) - [math.log(DIAMETER_PX), 0, 0]
        return view, np.array([1, *offset, *ellipse, tile.rim_seen[i]], np.float32)

    def decoy(self, resit: bool) -> Place:
        dice = self.dice
        while True:
            tile, kind = dice.choice(self.tiles), dice.random()
            diameter = tile.px_per_in * log_uniform(dice, 0.9, dice.choice([1.7, 1.7, 4]))
            centre = len(tile.picture) * np.array([dice.uniform(0.1, 0.9), dice.uniform(0.1, 0.9)])
            if resit:
                tile, centre, diameter = dice.choice(self.failed)
            elif self.mistakes and kind < 0.75:
                tile, (x, y, diameter) = dice.choice(self.mistakes)
                centre = np.array([x, y])
            elif len(tile.decoys) and dice.random() < 0.5:
                centre = tile.decoys[dice.randrange(len(tile.decoys))]
            elif len(tile.centres) and dice.random() < 0.6:
                centre = tile.centres[dice.randrange(len(tile.centres))] + rotation(dice.uniform(0, 7)) @ [0.6 * diameter, 0]
            centre = centre + diameter * np.array([dice.gauss(0, 0.04), dice.gauss(0, 0.04)])
            diameter *= math.exp(dice.gauss(0, 0.08))
            if is_mistake(tile, centre[0], centre[1], diameter):
                return tile, centre, diameter

    def look(self, tile: Tile, centre: Array, diameter: float) -> tuple[Array, Array]:
        """The network's input for a proposal, and the map from the tile's pixels to its own."""
        dice, lean = self.dice, tile.lean(centre)
        if dice.random() < 0.25:
            squash = foreshorten(lean, dice.uniform(0.5, 1.1))
            to_view, told = rotation(dice.uniform(0, 7)) @ squash / math.sqrt(determinant(squash)), float(UNKNOWN_LEAN)
        else:
            guess = lean * math.exp(dice.gauss(0, 0.08)) + [dice.gauss(0, 0.02), dice.gauss(0, 0.02)]
            to_view, told = rotation(-math.pi / 2 - math.atan2(guess[1], guess[0])), math.hypot(*guess)
        to_view = np.diag([dice.choice([-1, 1]), 1]) @ to_view * DIAMETER_PX / diameter
        picture = photograph(dice, tile, centre, to_view, SIDE).astype(np.float32)
        view = np.empty((SIDE, SIDE, 5), np.float32)
        mean, spread = cv2.meanStdDev(picture.reshape(SIDE, -1))
        view[:, :, :3] = (picture - mean.item()) / (spread.item() + 4)
        view[:, :, 3:] = told, math.log(diameter / tile.px_per_in) + dice.gauss(0, 0.1)
        return view, to_view


def losses(given: Tensor, wanted: Tensor) -> dict[str, Tensor]:
    given, real = given.flatten(1), wanted[:, 0] > 0
    fit, truth = given[real], wanted[real]
    error = fit[:, 1:6] * OUTPUT_SCALE - truth[:, 1:6]
    misses = torch.stack([(error[:, :2].square().sum(1) + 1e-7).sqrt(), error[:, 2].abs()], 1)
    expected = fit[:, 6:8] + math.log(0.02)
    # A base that cannot be measured well should not drown out those that can.
    weight = (0.02 / expected.detach().exp()).sqrt().clamp(0.4, 1.6)
    place, size = (misses * weight).mean(0)
    return {
        "real": 2 * functional.binary_cross_entropy_with_logits(given[:, 0], wanted[:, 0]),
        "place": 10 * place,
        "size": 10 * size,
        "shape": 5 * error[:, 3:].abs().mean(),
        "doubt": 0.05 * (misses.detach() / expected.exp() + fit[:, 6:8]).mean(),
        "rim": 0.3 * (fit[:, 8] - truth[:, 6]).abs().mean(),
    }
