"""The second network: it looks closely at one proposal, says whether it is a model and of what kind, and fits its rim.

The outliner is the same network, trained further on vehicles and square bases alone.
internal/vision/locate/gauge.go runs both.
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
from dataset import FALLEN, KINDS, ROUND, SQUARE, VEHICLE, Array, Tile, describe, determinant, foreshorten, rotation
from layers import Residual, conv
from webcam import EMPTY_SHARE, Album, Photo, compare, log_uniform

SIDE = 64
PLANES = 9
DIAMETER_PX = 34
UNKNOWN_LEAN = -1
BATCH = 64
OUTPUT_SCALE = 0.1  # of places and sizes, which are small corrections
LARGE = len(KINDS)  # ovals and large rounds

Place: TypeAlias = tuple[Photo, Array, float]  # a centre and a diameter, in its tile's pixels

# How many of each group of models a batch has. The rest of it is decoys.
GAUGE_MIX = {ROUND: 27, LARGE: 5, SQUARE: 3, VEHICLE: 2, FALLEN: 1}
OUTLINER_MIX = {SQUARE: 26, VEHICLE: 38}


class Gauge(nn.Module):
    """Gives the logit of a model, the offset to its centre, its ellipse, the log errors of centre and size, the rim seen,
    the cosine and sine of four times its angle, and the logit of each kind.

    Beside the colours and how they differ from the empty table's, it is told how far figures lean (always up the view)
    and how large the proposal is.
    """

    def __init__(self) -> None:
        super().__init__()
        self.body = nn.Sequential(
            conv(PLANES, 24, 2, 4), conv(24, 32, 2), Residual(32), conv(32, 64, 2), Residual(64), conv(64, 96, 2), conv(96, 96)
        )
        self.mix = nn.Sequential(nn.Conv2d(96, 192, 4, bias=False), nn.BatchNorm2d(192), nn.ReLU())
        self.head = nn.Conv2d(192, 11 + len(KINDS), 1)
        self.head.weight.data *= 0.3

    def forward(self, view: Tensor) -> Tensor:
        return self.head(self.mix(self.body(view)))


def is_mistake(tile: Tile, x: float, y: float, diameter: float) -> bool:
    """Whether a proposal is too far from every base to be corrected into it."""
    near = np.hypot(*(tile.centres - [x, y]).T) < 0.38 * tile.sizes
    return not np.any(near & (np.abs(np.log(diameter / tile.sizes)) < 0.55))


def group(tile: Tile, base: int) -> int:
    size, *stretch = describe(tile.axes[base])
    large = math.hypot(*stretch) > 0.1 or math.exp(size) > 3 * tile.px_per_in
    return LARGE if large and tile.kinds[base] == ROUND else int(tile.kinds[base])


def look(dice: Random, photo: Photo, centre: Array, diameter: float, view: Array) -> Array:
    """Writes the network's input for a proposal, and returns the map from the tile's pixels to its own."""
    lean = photo.tile.lean(centre)
    with_empty = dice.random() < EMPTY_SHARE
    if dice.random() < (0.08 if with_empty else 0.45):
        squash = foreshorten(lean, 0 if with_empty else dice.uniform(0.4, 1.1))
        to_view, told = rotation(dice.uniform(0, 7)) @ squash / math.sqrt(determinant(squash)), float(UNKNOWN_LEAN)
    else:
        guess = lean * math.exp(dice.gauss(0, 0.08)) + [dice.gauss(0, 0.02), dice.gauss(0, 0.02)]
        to_view, told = rotation(-math.pi / 2 - math.atan2(guess[1], guess[0])), math.hypot(*guess)
    to_view = to_view * [[dice.choice([-1, 1])], [1]] * (DIAMETER_PX / diameter)
    picture, empty = photo.view(dice, centre, to_view, SIDE, with_empty)
    mean, spread = (value.item() for value in cv2.meanStdDev(picture.reshape(SIDE, -1)))
    view[:3] = (picture.transpose(2, 0, 1) - mean) / (spread + 4)
    view[3:7] = compare(dice, picture, empty, 1 / (spread + 4)).transpose(2, 0, 1)
    view[7], view[8] = told, math.log(diameter / photo.tile.px_per_in) + dice.gauss(0, 0.1)
    return to_view


class Lessons:
    """Batches of close views: of models, of decoys, and of whatever fools the finder."""

    def __init__(self, tiles: list[Tile], dice: Random, mix: dict[int, int], proposer: nn.Module | None, strict: bool) -> None:
        self.dice, self.mix = dice, mix
        self.resits, least_score = (9, 0.2) if strict else (5, 0.12)
        self.shown: list[Place] = []
        self.failed = deque[Place](maxlen=5000)
        self.groups = {tile: [group(tile, i) if wanted else None for i, wanted in enumerate(tile.wanted)] for tile in tiles}
        useful = [tile for tile in tiles if ROUND in mix or any(name in mix for name in self.groups[tile])]
        self.album = Album(dice, useful, 1500)
        self.mistakes = {
            tile: [at for at in finder.propose(proposer, tile, dice, least_score) if is_mistake(tile, *at)] if proposer else []
            for tile in self.groups
        }
        print(sum(map(len, self.mistakes.values())), "of the finder's mistakes", flush=True)

    def batch(self) -> tuple[Array, Array]:
        self.album.renew(2)
        views, answers = np.empty((BATCH, PLANES, SIDE, SIDE), np.float32), np.zeros((BATCH, 10), np.float32)
        groups = [name for name, count in self.mix.items() for _ in range(count)]
        for i, name in enumerate(groups):
            answers[i] = self.model(name, views[i])
        self.shown = [self.decoy(resit=i < min(self.resits, len(self.failed) // 400)) for i in range(BATCH - len(groups))]
        for place, view in zip(self.shown, views[len(groups) :], strict=True):
            look(self.dice, *place, view)
        return views, answers

    def review(self, given: Tensor) -> None:
        """Keeps the last batch's decoys that nearly passed for bases, to be shown again."""
        odds = given[BATCH - len(self.shown) :, 0].flatten().tolist()
        self.failed.extend(place for place, logit in zip(self.shown, odds, strict=True) if logit > -1.5)

    def model(self, name: int, view: Array) -> list[float]:
        dice = self.dice
        while True:
            photo = self.album.any()
            tile, groups = photo.tile, self.groups[photo.tile]
            # A photo is used in proportion to how many it has of the group, up to a crowd.
            if dice.random() * (10 if name == ROUND else 3) >= groups.count(name):
                continue
            i = dice.choice([i for i, each in enumerate(groups) if each == name])
            diameter, (x, y) = tile.sizes[i], tile.centres[i]
            to_edge = min(x, y, len(tile.picture) - max(x, y))
            if to_edge > 0.7 * diameter or (to_edge > 0 and dice.random() < 0.2):
                break
        slip = dice.choice([0.02, 0.04, 0.1] if ROUND in self.mix else [0.015, 0.025, 0.05])
        centre = tile.centres[i] + [diameter * min(max(dice.gauss(0, slip), -0.22), 0.22) for _ in range(2)]
        to_view = look(dice, photo, centre, diameter * math.exp(dice.gauss(0, 0.025 + slip)), view)
        axes = to_view @ tile.axes[i]
        size, *stretch = describe(axes)
        angle = 4 * math.atan2(axes[1, 0], axes[0, 0])
        offset = to_view @ (tile.centres[i] - centre) / DIAMETER_PX
        ellipse = [*offset, size - math.log(DIAMETER_PX), *stretch]
        return [1, *ellipse, tile.rim_seen[i], math.cos(angle), math.sin(angle), tile.kinds[i]]

    def decoy(self, resit: bool) -> Place:
        dice, from_finder = self.dice, self.dice.random() < 0.7
        while True:
            photo = max((self.album.any() for _ in range(2)), key=lambda each: from_finder and len(self.mistakes[each.tile]))
            tile = photo.tile
            diameter = tile.px_per_in * log_uniform(dice, 0.8, dice.choice([1.7, 1.7, 5]))
            centre = len(tile.picture) * np.array([dice.uniform(0.1, 0.9), dice.uniform(0.1, 0.9)])
            if resit:
                photo, centre, diameter = dice.choice(self.failed)
            elif from_finder and self.mistakes[tile]:
                x, y, diameter = dice.choice(self.mistakes[tile])
                centre = np.array([x, y])
            elif len(tile.decoys) and dice.random() < 0.6:
                centre = tile.decoys[dice.randrange(len(tile.decoys))]
            elif len(tile.centres) and dice.random() < 0.7:
                centre = tile.centres[dice.randrange(len(tile.centres))] + rotation(dice.uniform(0, 7)) @ [0.6 * diameter, 0]
            centre = centre + diameter * np.array([dice.gauss(0, 0.04), dice.gauss(0, 0.04)])
            diameter *= math.exp(dice.gauss(0, 0.08))
            if is_mistake(photo.tile, centre[0], centre[1], diameter):
                return photo, centre, diameter


def losses(given: Tensor, wanted: Tensor) -> dict[str, Tensor]:
    given, real = given.flatten(1), wanted[:, 0] > 0
    fit, truth = given[real], wanted[real]
    kinds = truth[:, 9].long()
    error = fit[:, 1:6] * OUTPUT_SCALE - truth[:, 1:6]
    misses = torch.stack([(error[:, :2].square().sum(1) + 1e-7).sqrt(), error[:, 2].abs()], 1)
    expected = fit[:, 6:8] + math.log(0.02)
    # A base that cannot be measured well should not drown out those that can.
    weight = (0.02 / expected.detach().exp()).sqrt().clamp(0.4, 1.6)
    place, size = (misses * weight).mean(0)
    cornered = (kinds == SQUARE) | (kinds == VEHICLE)
    return {
        "real": 2 * functional.binary_cross_entropy_with_logits(given[:, 0], wanted[:, 0]),
        "place": 10 * place,
        "size": 12 * size,
        "shape": 5 * error[:, 3:].abs().mean(),
        "doubt": 0.05 * (misses.detach() / expected.exp() + fit[:, 6:8]).mean(),
        "rim": 0.2 * (fit[:, 8] - truth[:, 6]).abs().mean(),
        "angle": 0.8 * ((fit[:, 9:11] - truth[:, 7:9]).abs().sum(1) * cornered).mean(),
        "kind": 0.6 * functional.cross_entropy(fit[:, 11:], kinds),
    }
