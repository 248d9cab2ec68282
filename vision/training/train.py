"""Trains one of the detector's networks on a CPU, and writes it as ONNX. It carries on from its last checkpoint."""

import argparse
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
from torch import nn

import dataset
import finder
import gauge
import judge
import weights
from layers import run
from muon import Muon

SAVE_EVERY = 500


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=["finder", "gauge", "outliner", "judge"])
    parser.add_argument("tiles", type=Path, help="the folder of tiles, which gets the checkpoint and NETWORK-STEP.onnx")
    parser.add_argument("--steps", type=int, required=True, help="the length of the whole schedule")
    parser.add_argument("--until", type=int, help="the step to stop at, if not the last")
    parser.add_argument("--rate", type=float, default=0.007)
    parser.add_argument("--start", type=Path, help="the weights to begin with")
    parser.add_argument("--finder", type=Path, help="the weights of a finder, whose mistakes are learnt from")
    parser.add_argument("--strict", action="store_true", help="dwell on the worst mistakes")
    return parser.parse_args()


def build(network: nn.Module, start: Path | None) -> nn.Module:
    if start:
        weights.read(network, start)
    for values in network.parameters():
        if values.dim() == 4:
            values.data = values.data.contiguous(memory_format=torch.channels_last)
    return network


def save(contents: object, path: Path) -> None:
    torch.save(contents, path.with_suffix(".part"))
    path.with_suffix(".part").replace(path)


def choose_lessons(options: argparse.Namespace, dice: Random) -> finder.Lessons | gauge.Lessons | judge.Lessons:
    tiles = dataset.load(options.tiles)
    if options.network == "finder":
        return finder.Lessons(tiles, dice)
    if options.network == "judge":
        return judge.Lessons(tiles, dice, build(finder.Finder(), options.finder), build(gauge.Gauge(), options.start))
    proposer = build(finder.Finder(), options.finder) if options.finder else None
    mix = gauge.GAUGE_MIX if options.network == "gauge" else gauge.OUTLINER_MIX
    return gauge.Lessons(tiles, dice, mix, proposer, options.strict)


def main() -> None:
    options = arguments()
    until = options.until or options.steps
    checkpoint, result = options.tiles / f"{options.network}.pt", options.tiles / f"{options.network}-{until}.onnx"
    if result.exists():
        return
    warnings.simplefilter("ignore", DeprecationWarning)  # OpenCV reads only what the older ONNX exporter writes
    torch.manual_seed(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(0)
    network = build(finder.Finder() if options.network == "finder" else gauge.Gauge(), options.start)
    losses = {"finder": finder.losses, "judge": judge.losses}.get(options.network, gauge.losses)
    hidden = [values for name, values in network.named_parameters() if values.dim() == 4 and "head" not in name]
    others = [values for name, values in network.named_parameters() if values.dim() < 4 or "head" in name]
    muon, adam = Muon(hidden), torch.optim.Adam(others, fused=True)
    done, *states = torch.load(checkpoint) if checkpoint.exists() else [0]
    lessons, totals, began = choose_lessons(options, Random(done)), Counter[str](), time.monotonic()
    if states:
        for part, state in zip((network.train(), muon, adam), states, strict=True):
            part.load_state_dict(state)
    elif options.start:
        weights.thaw(network, (torch.from_numpy(lessons.batch()[0]) for _ in range(20)))

    for step in range(done + 1, until + 1):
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
        if step % SAVE_EVERY == 0 or step == until:
            means = (f"{name} {mean:.4f}" for name, mean in totals.items())
            print(options.network, step, f"{time.monotonic() - began:.0f}s", *means, flush=True)
            totals.clear()
            weights.write(network, views, result if step == until else checkpoint.with_suffix(".onnx"))
            save([step, network.state_dict(), muon.state_dict(), adam.state_dict()], checkpoint)


if __name__ == "__main__":
    main()
