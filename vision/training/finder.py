"""The first network: it looks over the flattened table and proposes bases. internal/vision/locate/finder.go runs it."""

import math
from random import Random

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from dataset import Array, Tile, describe, foreshorten, rotation
from layers import Residual, conv, run
from webcam import EMPTY_SHARE, Album, Photo, compare, log_uniform, photograph

PX_PER_IN = 20
STRIDE = 4
USUAL_DIAMETER_PX = 28
USUAL_LEVEL = 110
PLANES = 7


class Finder(nn.Module):
    """Gives, for each cell: the logit of a base's centre, the offset to it in diameters, and its ellipse.

    Beside the colours, it is told how they differ from the empty table's, and where that is known.
    """

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(conv(PLANES, 16, 2, 4), conv(16, 32, 2), conv(32, 32))
        self.middle = nn.Sequential(conv(32, 64, 2), Residual(64))
        self.coarse = nn.Sequential(conv(64, 96, 2), Residual(96), conv(96, 96), conv(96, 64, 1, 1))
        self.to_middle = nn.Sequential(conv(64, 64), conv(64, 32, 1, 1))
        self.to_fine = conv(32, 32)
        self.head = nn.Conv2d(32, 6, 1)
        self.head.weight.data *= 0.1
        self.head.bias = nn.Parameter(torch.tensor([-4.0, 0, 0, 0, 0, 0]))

    def forward(self, picture: Tensor) -> Tensor:
        fine = self.fine(picture)
        middle = self.middle(fine)
        middle = self.to_middle(middle + functional.interpolate(self.coarse(middle), scale_factor=2))
        return self.head(self.to_fine(fine + functional.interpolate(middle, scale_factor=2)))


def as_input(dice: Random, picture: Array, empty: Array, exposure_error: float) -> Array:
    scale = exposure_error / max(sum(cv2.mean(picture)) / 3, 12) * USUAL_LEVEL / 64
    return np.stack([*cv2.split(picture * np.float32(scale) - 1.7), *cv2.split(compare(dice, picture, empty, scale))])


class Lessons:
    """Batches of views, each with its wanted answer."""

    def __init__(self, tiles: list[Tile], dice: Random) -> None:
        self.dice = dice
        self.ordinary = Album(dice, [tile for tile in tiles if not tile.is_wide()], 1200)
        self.wide = Album(dice, [tile for tile in tiles if tile.is_wide()], 300)

    def batch(self) -> tuple[Array, Array]:
        album, side, count = (self.wide, 224, 5) if self.dice.random() < 0.2 else (self.ordinary, 128, 16)
        album.renew(2)
        views, answers = zip(*(self.lesson(album.any(), side) for _ in range(count)), strict=True)
        return np.stack(views), np.stack(answers)

    def lesson(self, photo: Photo, side: int) -> tuple[Array, Array]:
        dice, tile = self.dice, photo.tile
        centre = len(tile.picture) * np.array([dice.uniform(0.4, 0.6), dice.uniform(0.4, 0.6)])
        turn = dice.randrange(4) * math.pi / 2 + dice.choice([0.15, 0.8]) * dice.uniform(-1, 1)
        to_view = rotation(turn) @ np.diag([dice.choice([-1, 1]), 1]) * PX_PER_IN / tile.px_per_in
        with_empty = dice.random() < EMPTY_SHARE
        if not with_empty and dice.random() < 0.55:
            to_view = to_view @ foreshorten(tile.lean(centre), dice.uniform(0.6, 1.1)) * log_uniform(dice, 0.85, 1.4)
        else:
            to_view *= log_uniform(dice, 0.92, 1.12)
        view = as_input(dice, *photo.view(dice, centre, to_view, side, with_empty), log_uniform(dice, 0.5, 1.5))
        return view, answer(tile, centre, to_view, side)


def answer(tile: Tile, centre: Array, to_view: Array, side: int) -> Array:
    """The six wanted outputs, then how much each cell's heat and its other outputs count."""
    cells = np.arange(side // STRIDE, dtype=np.float32) * STRIDE + (STRIDE - 1) / 2
    wanted = np.zeros((8, len(cells), len(cells)), np.float32)
    wanted[6] = 1
    places = (tile.centres - centre) @ to_view.T + (side - 1) / 2
    near = (places.min(1) > -STRIDE) & (places.max(1) < side + STRIDE)
    if not near.any():
        return wanted
    places = places[near].astype(np.float32)
    ellipses = np.array([describe(axes) for axes in to_view @ tile.axes[near]], np.float32)
    diameters = np.exp(ellipses[:, 0])
    dx, dy = places[:, 0, None, None] - cells[None, None, :], places[:, 1, None, None] - cells[None, :, None]
    squared = dx * dx + dy * dy
    heats = np.exp((squared.min((1, 2), keepdims=True) - squared) / (2 * (1.2 + 0.085 * diameters[:, None, None]) ** 2))
    counts = tile.wanted[near] & (places.min(1) > 0) & (places.max(1) < side)
    wanted[6] = heats[~counts].max(0, initial=0) <= 0.05
    heats[~counts] = 0
    rows, columns = np.nonzero(heats.max(0) > 0.01)
    owners = heats[:, rows, columns].argmax(0)
    heat = heats[owners, rows, columns]
    wanted[0, rows, columns] = heat
    wanted[1:3, rows, columns] = dx[owners, 0, columns] / diameters[owners], dy[owners, rows, 0] / diameters[owners]
    wanted[3:6, rows, columns] = (ellipses[owners] - [math.log(USUAL_DIAMETER_PX), 0, 0]).T
    wanted[7, rows, columns] = heat**2 / (heats**2).sum((1, 2))[owners]
    return wanted


def losses(given: Tensor, wanted: Tensor) -> dict[str, Tensor]:
    bases = wanted[:, 7].sum().clamp(min=8)
    focus = (given[:, 0].sigmoid() - wanted[:, 0]) ** 2 * wanted[:, 6]
    heat = functional.binary_cross_entropy_with_logits(given[:, 0], wanted[:, 0], reduction="none") * focus
    error = (given[:, 1:] - wanted[:, 1:6]).abs() * wanted[:, 7:]
    return {
        "heat": 2 * heat.sum() / bases,
        "place": 2 * error[:, :2].sum() / bases,
        "size": 2 * error[:, 2].sum() / bases,
        "shape": error[:, 3:].sum() / bases,
    }


@torch.no_grad()
def propose(network: nn.Module, tile: Tile, dice: Random, least_score: float) -> Array:
    """Every place that the network takes for a base: x, y and diameter in the tile's pixels."""
    zoom, middle = PX_PER_IN / tile.px_per_in, (len(tile.picture) - 1) / 2
    side = 16 * math.ceil(len(tile.picture) * zoom / 16)
    pair = photograph(dice, tile).view(dice, np.array([middle, middle]), np.eye(2) * zoom, side, with_empty=dice.random() < 0.35)
    given = run(network, torch.from_numpy(as_input(dice, *pair, 1))[None])[0]
    heat = given[:1].sigmoid()
    rows, columns = torch.nonzero(((heat == functional.max_pool2d(heat, 3, 1, 1)) & (heat > least_score))[0]).T
    diameters = given[3, rows, columns].exp() * USUAL_DIAMETER_PX
    places = torch.stack([columns, rows]) * STRIDE + (STRIDE - 1) / 2 + given[1:3, rows, columns] * diameters
    return np.column_stack([(places.numpy().T - (side - 1) / 2) / zoom + middle, diameters.numpy() / zoom])
