"""Trains one of the detector's two networks on a CPU, and writes it as ONNX beside a checkpoint."""

import argparse
import copy
import os
import time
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

REPORT_EVERY = 250


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=["finder", "gauge"])
    parser.add_argument("tiles", nargs="+", type=Path, help="sets of tiles, without an extension")
    parser.add_argument("--out", type=Path, required=True, help="where to write .pt and .onnx")
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--rate", type=float, default=0.01)
    parser.add_argument("--start", type=Path, help="a checkpoint to carry on from")
    parser.add_argument("--finder", type=Path, help="a finder's checkpoint, whose mistakes the gauge learns from")
    parser.add_argument("--resits", type=int, default=0, help="how many of a gauge's decoys a batch are ones it got wrong")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--threads", type=int, default=1)
    return parser.parse_args()


def restore(network: nn.Module, checkpoint: Path | None) -> nn.Module:
    if checkpoint:
        network.load_state_dict(torch.load(checkpoint))
    for weights in network.parameters():
        if weights.dim() == 4:
            weights.data = weights.data.contiguous(memory_format=torch.channels_last)
    return network


class Muon(torch.optim.Optimizer):
    """Momentum with each layer's step made orthogonal. torch's own takes no convolutions, and works in bfloat16."""

    def __init__(self, weights: list[nn.Parameter], rate: float) -> None:
        super().__init__(weights, {"lr": rate})

    @torch.no_grad()
    def descend(self) -> None:
        rate = self.param_groups[0]["lr"]
        for weights in self.param_groups[0]["params"]:
            momentum = self.state[weights].setdefault("momentum", torch.zeros_like(weights)).lerp_(weights.grad, 0.08)
            step = weights.grad.lerp(momentum, 0.92).flatten(1)
            step /= step.norm() + 1e-9
            for _ in range(4):  # Newton-Schulz iteration
                gram = step @ step.T
                step = 3.4445 * step + (2.0315 * gram @ gram - 4.775 * gram) @ step
            weights.mul_(1 - rate * 0.03).sub_(step.view(weights.shape), alpha=rate)


def save(network: nn.Module, example: Tensor, out: Path) -> None:
    torch.save(network.state_dict(), out.with_suffix(".pt"))
    free = {"view": {0: "count", 2: "height", 3: "width"}}
    finished = copy.deepcopy(network).eval()
    onnx = out.with_suffix(".onnx")
    torch.onnx.export(finished, (example[:1],), onnx, input_names=["view"], dynamic_axes=free, opset_version=11, dynamo=False)


def main() -> None:
    options = arguments()
    torch.manual_seed(options.seed)
    torch.set_num_threads(options.threads)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(0)
    dice, tiles = Random(options.seed), [tile for name in options.tiles for tile in dataset.load(name)]
    lessons: finder.Lessons | gauge.Lessons
    if options.network == "finder":
        network, losses = restore(finder.Finder(), options.start), finder.losses
        lessons = finder.Lessons(tiles, dice)
    else:
        proposer = restore(finder.Finder(), options.finder).eval() if options.finder else None
        network, losses = restore(gauge.Gauge(), options.start), gauge.losses
        lessons = gauge.Lessons(tiles, dice, proposer, options.resits)

    hidden = [weights for name, weights in network.named_parameters() if weights.dim() == 4 and "head" not in name]
    others = [weights for name, weights in network.named_parameters() if weights.dim() < 4 or "head" in name]
    muon, adam = Muon(hidden, options.rate), torch.optim.Adam(others)
    totals, began = Counter[str](), time.monotonic()
    for step in range(1, options.steps + 1):
        rate = options.rate * min(step / 50, 1, 0.01 + 1.6 * (1 - step / options.steps))
        muon.param_groups[0]["lr"], adam.param_groups[0]["lr"] = rate, rate * 0.3
        pictures, wanted = map(torch.from_numpy, lessons.batch())
        views = pictures.permute(0, 3, 1, 2)
        given = network(views)
        parts = losses(given, wanted)
        if isinstance(lessons, gauge.Lessons):
            lessons.review(given.detach())
        network.zero_grad()
        torch.stack(list(parts.values())).sum().backward()
        muon.descend()
        adam.step()
        totals.update({name: loss.item() / REPORT_EVERY for name, loss in parts.items()})
        if step % REPORT_EVERY == 0 or step == options.steps:
            print(f"{step} {time.monotonic() - began:.0f}s", *(f"{k} {v:.4f}" for k, v in totals.items()), flush=True)
            totals.clear()
            save(network, views, options.out)


if __name__ == "__main__":
    main()
