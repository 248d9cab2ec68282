"""The gauge, trained further only to tell models from what else it would measure. internal/vision/locate/judge.go runs it.

Once the gauge has centred its view on a token, the token is framed just as a base would be. The gauge's own decoys seldom are.
"""

import math
from random import Random

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

import finder
from dataset import Array, Tile
from gauge import BATCH, DIAMETER_PX, OUTPUT_SCALE, PLANES, SIDE, is_mistake, look
from layers import run
from webcam import Album, Photo, photograph

LEAST_SCORE = 0.17
MODELS_A_TILE = 6
CROWD = 6


@torch.no_grad()
def centre_on(proposals: Array, photo: Photo, gauge: nn.Module, dice: Random) -> tuple[Array, Array]:
    """Where the gauge puts each proposal (x, y and diameter), and how likely a model it finds it."""
    views = np.empty((len(proposals), PLANES, SIDE, SIDE), np.float32)
    to_views = np.array([look(dice, photo, place[:2], place[2], view) for place, view in zip(proposals, views, strict=True)])
    given = run(gauge, torch.from_numpy(views)).flatten(1).numpy()
    steps = np.linalg.solve(to_views, given[:, 1:3, None] * OUTPUT_SCALE * DIAMETER_PX)[:, :, 0]
    return np.column_stack([proposals[:, :2] + steps, proposals[:, 2] * np.exp(given[:, 3] * OUTPUT_SCALE)]), given[:, 0]


def is_model(tile: Tile, x: float, y: float, diameter: float) -> bool:
    near = np.hypot(*(tile.centres - [x, y]).T) < 0.25 * tile.sizes
    return bool(np.any(near & tile.wanted & (np.abs(np.log(diameter / tile.sizes)) < 0.3)))


def sort_out(tile: Tile, dice: Random, proposer: nn.Module, gauge: nn.Module) -> tuple[list[Array], list[Array]]:
    """What the finder and the gauge would report on a tile: the mistakes, and some of the models."""
    proposals = finder.propose(proposer, tile, dice, LEAST_SCORE)
    right = [at for at in proposals if not is_mistake(tile, *at)]
    chosen = [at for at in proposals if is_mistake(tile, *at)] + dice.sample(right, min(len(right), MODELS_A_TILE))
    if not chosen:
        return [], []
    places, odds = centre_on(np.array(chosen), photograph(dice, tile), gauge, dice)
    tempting = [at for at, logit in zip(places, odds, strict=True) if logit > dice.uniform(-3.5, 0)]
    return [at for at in tempting if is_mistake(tile, *at)], [at for at in places if is_model(tile, *at)]


class Lessons:
    """Batches of close views, half of them of models."""

    def __init__(self, tiles: list[Tile], dice: Random, proposer: nn.Module, gauge: nn.Module) -> None:
        self.dice, self.album = dice, Album(dice, tiles, 1500)
        self.places = {tile: sort_out(tile, dice, proposer, gauge) for tile in tiles}
        print(sum(len(mistakes) for mistakes, _ in self.places.values()), "of the gauge's mistakes", flush=True)

    def batch(self) -> tuple[Array, Array]:
        self.album.renew(3)
        views, answers = np.empty((BATCH, PLANES, SIDE, SIDE), np.float32), np.arange(BATCH) % 2
        for view, real in zip(views, answers, strict=True):
            self.show(int(real), view)
        return views, answers.astype(np.float32)

    def show(self, real: int, view: Array) -> None:
        dice, photo = self.dice, self.album.any()
        while dice.random() * CROWD >= len(self.places[photo.tile][real]):
            photo = self.album.any()
        x, y, diameter = dice.choice(self.places[photo.tile][real])
        centre = np.array([dice.gauss(x, 0.025 * diameter), dice.gauss(y, 0.025 * diameter)])
        look(dice, photo, centre, diameter * math.exp(dice.gauss(0, 0.04)), view)


def losses(given: Tensor, wanted: Tensor) -> dict[str, Tensor]:
    return {"real": functional.binary_cross_entropy_with_logits(given[:, 0].flatten(), wanted)}
