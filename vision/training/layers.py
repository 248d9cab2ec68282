"""Building blocks that OpenCV's DNN module fuses and runs quickly."""

import torch
from torch import Tensor, nn

# Processors with bfloat16 arithmetic train twice as fast in it.
HALF = torch.cpu._is_avx512_bf16_supported()


def run(network: nn.Module, views: Tensor) -> Tensor:
    with torch.autocast("cpu", torch.bfloat16, enabled=HALF):
        return network(views.to(torch.bfloat16 if HALF else torch.float32, memory_format=torch.channels_last)).float()


def conv(inputs: int, outputs: int, stride: int = 1, kernel: int = 3) -> nn.Module:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, stride, (kernel - 1) // 2, bias=False), nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)
    )


class Residual(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.body = nn.Sequential(
            conv(channels, channels), nn.Conv2d(channels, channels, 3, 1, 1, bias=False), nn.BatchNorm2d(channels)
        )

    def forward(self, features: Tensor) -> Tensor:
        return (features + self.body(features)).relu()
