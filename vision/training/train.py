"""Trains one of the detector's networks on a CPU, and writes it as ONNX. It carries on from its last checkpoint."""

import argparse
import copy
import os
import time
import warnings
from collections import Counter
from pathlib import Path
from random import Random

# Without these, oneDNN's backward pass hangs once OpenCV has been imported.
os.environ.update(OPENCV_FOR_OPENMP_DYNAMIC_DISABLE="1", OMP_DYNAMIC="false")

import cv2
import torch
from torch import Tensor, nn

import dataset
import finder
import gauge
from layers import run
from muon import Muon

SAVE_EVERY = 500


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=["finder", "gauge", "outliner"])
    parser.add_argument("work", type=Path, help="the folder that has tiles/, and gets NETWORK.pt and NETWORK.onnx")
    parser.add_argument("--steps", type=int, required=True, help="the length of the whole schedule")
    parser.add_argument("--until", type=int, required=True, help="the step to stop at, whose weights go in NETWORK-STEP.pt")
    parser.add_argument("--rate", type=float, default=0.007)
    parser.add_argument("--start", help="the weights to begin with, such as gauge-4000")
    parser.add_argument("--finder", help="the weights of a finder, whose mistakes the gauge learns from")
    parser.add_argument("--strict", action="store_true", help="add the cluttered tiles, and dwell on the worst mistakes")
    return parser.parse_args()


def build(network: nn.Module, work: Path, weights: str | None) -> nn.Module:
    if weights:
        network.load_state_dict(torch.load(work / f"{weights}.pt"))
    for values in network.parameters():
        if values.dim() == 4:
            values.data = values.data.contiguous(memory_format=torch.channels_last)
    return network


def save(contents: object, path: Path) -> None:
    torch.save(contents, path.with_suffix(".part"))
    path.with_suffix(".part").replace(path)


def export(network: nn.Module, views: Tensor, path: Path) -> None:
    free = {"view": {0: "count", 2: "height", 3: "width"}}
    finished, example = copy.deepcopy(network).eval(), views[:1]
    torch.onnx.export(finished, (example,), path, input_names=["view"], dynamic_axes=free, opset_version=11, dynamo=False)


def choose_lessons(options: argparse.Namespace, dice: Random) -> finder.Lessons | gauge.Lessons:
    tiles = dataset.load(options.work / "tiles")
    if options.strict:
        tiles += 2 * dataset.load(options.work / "cluttered")
    if options.network == "finder":
        return finder.Lessons(tiles, dice)
    proposer = build(finder.Finder(), options.work, options.finder).eval() if options.finder else None
    mix = gauge.GAUGE_MIX if options.network == "gauge" else gauge.OUTLINER_MIX
    return gauge.Lessons(tiles, dice, mix, proposer, options.strict)


def main() -> None:
    options = arguments()
    checkpoint, result = options.work / f"{options.network}.pt", options.work / f"{options.network}-{options.until}.pt"
    if result.exists():
        return
    warnings.simplefilter("ignore", DeprecationWarning)  # OpenCV reads only what the older ONNX exporter writes
    torch.manual_seed(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(0)
    blank, losses = (finder.Finder(), finder.losses) if options.network == "finder" else (gauge.Gauge(), gauge.losses)
    network = build(blank, options.work, options.start)
    hidden = [weights for name, weights in network.named_parameters() if weights.dim() == 4 and "head" not in name]
    others = [weights for name, weights in network.named_parameters() if weights.dim() < 4 or "head" in name]
    muon, adam, done = Muon(hidden), torch.optim.Adam(others, fused=True), 0
    if checkpoint.exists():
        done, *states = torch.load(checkpoint)
        for part, state in zip((network, muon, adam), states, strict=True):
            part.load_state_dict(state)

    lessons, totals, began = choose_lessons(options, Random(done)), Counter[str](), time.monotonic()
    for step in range(done + 1, options.until + 1):
        rate = options.rate * min(step / 50, 1, 0.005 + 1.15 * (1 - step / options.steps))
        views, wanted = map(torch.from_numpy, lessons.batch())
        given = run(network, views)
        parts = losses(given, wanted)
        if isinstance(lessons, gauge.Lessons):
            lessons.review(given.detach())
        network.zero_grad()
        torch.stack(list(parts.values())).sum().backward()
        adam.param_groups[0]["lr"] = rate * 0.3
        muon.descend(rate)
        adam.step()
        totals.update({name: loss.item() / SAVE_EVERY for name, loss in parts.items()})
        if step % SAVE_EVERY == 0 or step == options.until:
            print(options.network, step, f"{time.monotonic() - began:.0f}s", *(f"{k} {v:.4f}" for k, v in totals.items()), flush=True)
            totals.clear()
            export(network, views, checkpoint.with_suffix(".onnx"))
            save([step, network.state_dict(), muon.state_dict(), adam.state_dict()], checkpoint)
    save(network.state_dict(), result)


if __name__ == "__main__":
    main()
