"""Spoils a clean render as a cheap camera would."""

import math
from random import Random

import cv2
import numpy as np

from dataset import Array, Tile, determinant

LEVELS = np.arange(256, dtype=np.float32) / 255
LINEAR = LEVELS**2
GRAIN = np.random.default_rng(0).standard_normal((1024, 1024, 3), dtype=np.float32)
GRAIN = 0.7 * GRAIN[:, :, :1] + 0.7 * GRAIN[::-1]


def log_uniform(dice: Random, low: float, high: float) -> float:
    return low * (high / low) ** dice.random()


def photograph(dice: Random, tile: Tile, centre: Array, to_view: Array, side: int) -> Array:
    """A square 8-bit view of a tile about a centre. to_view is the 2x2 map from the tile's pixels to the view's."""
    span = side / math.sqrt(abs(determinant(to_view)))
    density = dice.choice([log_uniform(dice, 19, 36), log_uniform(dice, 19, 36), log_uniform(dice, 14, 60), 60])
    across = min(span * min(1.0, density / tile.px_per_in), 1.25 * side)
    sensor = (max(8, round(across * dice.uniform(0.9, 1))), max(8, round(across * dice.uniform(0.8, 1))))
    fine = np.array(sensor) * (2 if span > 1.3 * across else 1)
    linear = to_view * fine[:, None] / side
    light = cv2.warpAffine(tile.picture, np.column_stack([linear, (fine - 1) / 2 - linear @ centre]), fine)

    blurs_in_light = dice.random() < 0.7
    light = cv2.resize(cv2.LUT(light, LINEAR if blurs_in_light else LEVELS), sensor, interpolation=cv2.INTER_LINEAR)
    light = cv2.GaussianBlur(light, (5, 5), dice.uniform(0.25, 1.0))
    picture = develop(dice, cv2.sqrt(light) if blurs_in_light else light)
    return cv2.resize(picture, (side, side), interpolation=cv2.INTER_LINEAR)


def develop(dice: Random, levels: Array) -> Array:
    """Exposure, white balance, noise, sharpening, tone curve and compression."""
    saturation = dice.uniform(0.55, 1.25)
    mix = saturation * np.eye(3) + (1 - saturation) / 3
    if dice.random() < 0.15:
        mix = mix[dice.sample(range(3), 3)]
    warmth, gain = dice.gauss(0.03, 0.08), log_uniform(dice, dice.choice([0.55, 0.55, 0.25]), 1.3)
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
