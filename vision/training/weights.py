"""Writes a network as ONNX and reads it back, so that training can go on from any weights that were shipped."""

import copy
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

from layers import run


def write(network: nn.Module, views: Tensor, path: Path) -> None:
    free, part = {"view": {0: "count", 2: "height", 3: "width"}}, path.with_suffix(".part")
    finished, example = copy.deepcopy(network).eval(), views[:1]
    torch.onnx.export(finished, (example,), part, input_names=["view"], dynamic_axes=free, opset_version=11, dynamo=False)
    part.replace(path)


@torch.no_grad()
def read(network: nn.Module, path: Path) -> nn.Module:
    """The file has each batch norm folded into its convolution. This gives the norm each filter's length and bias."""
    graph = onnx.load(path).graph
    values = {each.name: torch.tensor(onnx.numpy_helper.to_array(each)) for each in graph.initializer}
    *hidden, head = ([values[name] for name in node.input[1:]] for node in graph.node if node.op_type == "Conv")
    convolutions = [layer for layer in network.modules() if isinstance(layer, nn.Conv2d) and layer is not network.head]
    for (filters, bias), convolution, norm in zip(hidden, convolutions, norms(network), strict=True):
        length = filters.flatten(1).norm(dim=1) + 1e-12
        convolution.weight.copy_(filters / length[:, None, None, None])
        norm.weight.copy_(length * (1 + norm.eps) ** 0.5)
        norm.bias.copy_(bias)
    network.head.load_state_dict(dict(zip(["weight", "bias"], head, strict=True)))
    return network.eval()


def norms(network: nn.Module) -> list[nn.Module]:
    return [layer for layer in network.modules() if isinstance(layer, nn.BatchNorm2d)]


@torch.no_grad()
def thaw(network: nn.Module, batches: Iterable[Tensor]) -> None:
    """Fits the norms of a network that was read to some batches, so that it answers in training as it did before."""
    moments = defaultdict[nn.Module, list[Tensor]](list)

    def note(norm: nn.Module, given: tuple[Tensor]) -> None:
        moments[norm].append(torch.stack(torch.var_mean(given[0].float(), (0, 2, 3))))

    hooks = [norm.register_forward_pre_hook(note) for norm in norms(network)]
    for views in batches:
        run(network, views)
    for hook in hooks:
        hook.remove()
    for norm, seen in moments.items():
        variance, mean = torch.stack(seen).mean(0)
        norm.bias += norm.weight * mean
        norm.weight *= (variance + norm.eps).sqrt()
        norm.running_var, norm.running_mean = variance, mean
    network.train()
