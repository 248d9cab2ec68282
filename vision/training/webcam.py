"""Spoils a clean render as a cheap camera would."""

import math
from dataclasses import dataclass
from random import Random

import cv2
import numpy as np

from dataset import TILE_SIDE, Array, Tile, determinant

# The share of views that come with the empty table, and the share of those that have the models on it after all.
EMPTY_SHARE, NOT_EMPTY_SHARE = 0.58, 0.015

LEVELS = np.arange(256, dtype=np.float32) / 255
LINEAR = LEVELS**2
GRAIN = np.random.default_rng(0).standard_normal((1024, 1024, 3), dtype=np.float32)
GRAIN = 0.7 * GRAIN[:, :, :1] + 0.7 * GRAIN[::-1]


def log_uniform(dice: Random, low: float, high: float) -> float:
    return low * (high / low) ** dice.random()


@dataclass(frozen=True)
class Photo:
    """A tile and its empty table as one camera saw them, and how many of its pixels there are to one of the tile's."""

    tile: Tile
    picture: Array
    empty: Array
    zoom: Array

    def view(self, dice: Random, centre: Array, to_view: Array, side: int, with_empty: bool) -> tuple[Array, Array]:
        """A square view about a centre, and the same of the empty table, which has no rows unless it is asked for.

        to_view is the 2x2 map from the tile's pixels to the view's.
        """
        linear = to_view / self.zoom
        warp = np.empty((2, 3))
        warp[:, :2], warp[:, 2] = linear, (side - 1) / 2 - linear @ ((centre + 0.5) * self.zoom - 0.5)
        picture = resample(self.picture, warp, side)
        if not with_empty:
            return picture, picture[:0]
        sway = dice.choice([0.004, 0.012, 0.04]) * self.tile.px_per_in * math.sqrt(abs(determinant(to_view)))
        warp[:, 2] += dice.gauss(0, sway), dice.gauss(0, sway)
        return picture, resample(self.empty, warp, side)


def resample(picture: Array, warp: Array, side: int) -> Array:
    if abs(determinant(warp)) > 0.4:
        return cv2.warpAffine(picture, warp, (side, side)).astype(np.float32)
    fine = cv2.warpAffine(picture, 2 * warp + [0, 0, 0.5], (2 * side, 2 * side))
    return cv2.resize(fine, (side, side)).astype(np.float32)


def photograph(dice: Random, tile: Tile) -> Photo:
    density = dice.choice([log_uniform(dice, *span) for span in [(19, 36), (19, 36), (19, 26), (14, 60)]])
    across = TILE_SIDE * min(1.0, density / tile.px_per_in)
    width, height = dice.sample([round(across * dice.uniform(0.92, 1)), round(across * dice.uniform(0.82, 1))], 2)
    blurs_in_light = dice.random() < 0.75
    pair = [tile.picture, tile.picture if dice.random() < NOT_EMPTY_SHARE else tile.empty]
    light = np.concatenate([cv2.resize(cv2.LUT(each, LINEAR if blurs_in_light else LEVELS), (width, height)) for each in pair])
    light = cv2.GaussianBlur(light, (5, 5), dice.uniform(0.3, 1.05))
    pictures = develop(dice, cv2.sqrt(light) if blurs_in_light else light)
    return Photo(tile, pictures[:height], pictures[height:], np.array([width, height]) / TILE_SIDE)


class Album:
    """Photos of some tiles. Taking one costs as much as twenty views of it, so they are replaced only a few at a time."""

    def __init__(self, dice: Random, tiles: list[Tile], size: int) -> None:
        self.dice, self.tiles, self.taken = dice, dice.sample(tiles, len(tiles)), size
        self.photos = [photograph(dice, self.tiles[i % len(tiles)]) for i in range(size)]

    def renew(self, count: int) -> None:
        for _ in range(count):
            self.photos[self.taken % len(self.photos)] = photograph(self.dice, self.tiles[self.taken % len(self.tiles)])
            self.taken += 1

    def any(self) -> Photo:
        return self.dice.choice(self.photos)


def compare(dice: Random, picture: Array, empty: Array, scale: float) -> Array:
    """Four planes: how a picture differs from the empty table, and where that is known."""
    if not len(empty):
        return np.zeros((*picture.shape[:2], 4), np.float32)
    drift = dice.choice([0.02, 0.02, 0.06, 0.2])
    gain, tint = math.exp(dice.gauss(0, drift)), dice.gauss(0, drift / 4)
    change = cv2.addWeighted(picture, scale, cv2.transform(empty, np.diag([1 + tint, 1, 1 - tint])), -scale * gain, 0)
    planes = cv2.cvtColor(change, cv2.COLOR_BGR2BGRA)  # the fourth is 1
    if dice.random() < 0.12:  # a marker's sheet lay there
        side = len(picture)
        reach = side * dice.uniform(0.3, 1)
        sheet = cv2.boxPoints(((dice.uniform(0, side), dice.uniform(0, side)), (reach, reach), dice.uniform(0, 90)))
        cv2.fillConvexPoly(planes, sheet.astype(np.int32), (0, 0, 0, 0))
    return planes


def develop(dice: Random, levels: Array) -> Array:
    """Exposure, white balance, noise, sharpening, tone curve and compression."""
    saturation = dice.uniform(0.55, 1.25)
    mix = saturation * np.eye(3) + (1 - saturation) / 3
    if dice.random() < 0.15:
        mix = mix[dice.sample(range(3), 3)]
    warmth, gain = dice.gauss(0.03, 0.08), log_uniform(dice, dice.choice([0.55, 0.55, 0.55, 0.25]), 1.3)
    levels = cv2.transform(levels, mix * gain * np.array([[1 - warmth], [dice.gauss(1, 0.03)], [1 + warmth]]))
    height, width = levels.shape[:2]
    top, left = dice.randrange(1024 - height), dice.randrange(1024 - width)
    levels += GRAIN[top : top + height, left : left + width] * log_uniform(dice, 0.002, 0.022)
    if dice.random() < 0.25:  # a phone's tone mapping deepens every crevice
        reach, punch = dice.choice([5, 9, 15]), dice.uniform(0.1, 0.8)
        levels = cv2.addWeighted(levels, 1 + punch, cv2.blur(levels, (reach, reach)), -punch, 0)
    sharpening = dice.choice([0, 0.5, 1.1]) * dice.random()
    soft = cv2.GaussianBlur(levels, (5, 5), dice.uniform(0.8, 1.5))
    picture = cv2.addWeighted(levels, 255 * (1 + sharpening), soft, -255 * sharpening, 0, dtype=cv2.CV_8U)
    haze = dice.choice([0, 0, 0.12]) * dice.random()
    picture = cv2.LUT(picture, (255.4 * (haze + (1 - haze) * LEVELS ** log_uniform(dice, 0.8, 1.3))).astype(np.uint8))
    if dice.random() < 0.75:
        _, packed = cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, dice.randint(55, 95)])
        picture = cv2.imdecode(packed, cv2.IMREAD_COLOR)
    return picture
