"""The first network: it looks over the flattened table and proposes bases. internal/vision/locate/finder.go runs it."""

import math
from random import Random

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from dataset import HIDDEN_BELOW, Array, Tile, describe, foreshorten, rotation
from layers import Residual, conv
from webcam import log_uniform, photograph

PX_PER_IN = 20
STRIDE = 4
USUAL_DIAMETER_PX = 28
USUAL_LEVEL = 110


class Finder(nn.Module):
    """Gives, for each cell: the logit of a base's centre, the offset to it in diameters, and its ellipse."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(conv(3, 16, 2, 4), conv(16, 32, 2), conv(32, 32))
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


def as_input(picture: Array, exposure_error: float) -> Array:
    return picture.astype(np.float32) * np.float32(exposure_error / max(sum(cv2.mean(picture)) / 3, 12) * USUAL_LEVEL / 64) - 1.7


class Lessons:
    """Batches of views, each with its wanted answer."""

    def __init__(self, tiles: list[Tile], dice: Random) -> None:
        self.dice = dice
        self.ordinary = [tile.halved() for tile in tiles if tile.px_per_in > 40]
        self.wide = [tile for tile in tiles if tile.px_per_in <= 40]

    def batch(self) -> tuple[Array, Array]:
        tiles, side, count = (self.wide, 224, 6) if self.dice.random() < 0.12 else (self.ordinary, 128, 16)
        views, answers = zip(*(self.lesson(self.dice.choice(tiles), side) for _ in range(count)), strict=True)
        return np.stack(views), np.stack(answers)

    def lesson(self, tile: Tile, side: int) -> tuple[Array, Array]:
        dice = self.dice
        centre = len(tile.picture) * np.array([dice.uniform(0.4, 0.6), dice.uniform(0.4, 0.6)])
        turn = dice.randrange(4) * math.pi / 2 + dice.choice([0.15, 0.8]) * dice.uniform(-1, 1)
        to_view = rotation(turn) @ np.diag([dice.choice([-1, 1]), 1]) * PX_PER_IN / tile.px_per_in
        if dice.random() < 0.3:
            to_view = to_view @ foreshorten(tile.lean(centre), dice.uniform(0.6, 1.1)) * log_uniform(dice, 0.85, 1.4)
        else:
            to_view *= log_uniform(dice, 0.92, 1.12)
        view = as_input(photograph(dice, tile, centre, to_view, side), log_uniform(dice, 0.5, 1.5))
        return view, answer(tile, centre, to_view, side)


def answer(tile: Tile, centre: Array, to_view: Array, side: int) -> Array:
    """The six wanted outputs, then how much each cell's heat and its other outputs count."""
    cells = np.arange(side // STRIDE) * STRIDE + (STRIDE - 1) / 2
    wanted = np.zeros((8, len(cells), len(cells)), np.float32)
    wanted[6] = 1
    for place, axes, rim_seen in zip(tile.centres, tile.axes, tile.rim_seen, strict=True):
        x, y = to_view @ (place - centre) + (side - 1) / 2
        if not (min(x, y) > -STRIDE and max(x, y) < side + STRIDE):
            continue
        ellipse = describe(to_view @ axes)
        diameter = math.exp(ellipse[0])
        dx, dy = np.broadcast_arrays(x - cells[None, :], y - cells[:, None])
        squared = dx * dx + dy * dy
        heat = np.exp((squared.min() - squared) / (2 * (1.2 + 0.085 * diameter) ** 2))
        if rim_seen < HIDDEN_BELOW or not (min(x, y) > 0 and max(x, y) < side):
            wanted[6][heat > 0.05] = 0
            continue
        own = (heat > wanted[0]) & (heat > 0.01)
        wanted[0][own], wanted[1][own], wanted[2][own] = heat[own], dx[own] / diameter, dy[own] / diameter
        wanted[3:6, own] = (ellipse - [math.log(USUAL_DIAMETER_PX), 0, 0])[:, None]
        wanted[7][own] = heat[own] ** 2 / (heat**2).sum()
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
    view = as_input(photograph(dice, tile, np.array([middle, middle]), np.eye(2) * zoom, side), 1)
    given = network(torch.from_numpy(view).permute(2, 0, 1)[None])[0]
    heat = given[:1].sigmoid()
    rows, columns = torch.nonzero(((heat == functional.max_pool2d(heat, 3, 1, 1)) & (heat > least_score))[0]).T
    diameters = given[3, rows, columns].exp() * USUAL_DIAMETER_PX
    places = torch.stack([columns, rows]) * STRIDE + (STRIDE - 1) / 2 + given[1:3, rows, columns] * diameters
    return np.column_stack([(places.numpy().T - (side - 1) / 2) / zoom + middle, diameters.numpy() / zoom])
