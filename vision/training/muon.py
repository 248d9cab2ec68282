"""The optimiser for the convolutions."""

import torch
from torch import nn

from layers import HALF


class Muon(torch.optim.Optimizer):
    """Momentum with each layer's step made orthogonal. torch's own takes no convolutions."""

    def __init__(self, weights: list[nn.Parameter]) -> None:
        super().__init__(weights, {})

    @torch.no_grad()
    def descend(self, rate: float) -> None:
        for weights in self.param_groups[0]["params"]:
            state = self.state[weights]
            if "momentum" not in state:
                state["momentum"] = torch.zeros_like(weights)
            step = weights.grad.lerp(state["momentum"].lerp_(weights.grad, 0.08), 0.92).permute(0, 2, 3, 1)
            flat = (step / (step.norm() + 1e-9)).flatten(1).to(torch.bfloat16 if HALF else torch.float32)
            for _ in range(4):  # Newton-Schulz iteration
                gram = flat @ flat.T
                flat = torch.addmm(flat, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), flat, beta=3.4445)
            weights.mul_(1 - rate * 0.03).sub_(flat.view(step.shape).permute(0, 3, 1, 2), alpha=rate)
