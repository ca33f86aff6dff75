"""Muon: momentum that is orthogonalised for each layer, so that all its directions learn at one pace.

torch's own takes no convolutions, and always computes in bf16, which is slow on most CPUs.
"""

from collections.abc import Sequence

import torch
from torch import Tensor

MOMENTUM = 0.9
NEWTON_SCHULZ = (3.4445, -4.7750, 2.0315)
ITERATIONS = 5
ADAM_RMS = 0.2
"""Steps are scaled to the usual size of AdamW's, so that the two can share a learning rate."""


class Muon:
    def __init__(self, weights: Sequence[Tensor], decay: float, dtype: torch.dtype) -> None:
        self.weights, self.decay, self.dtype = weights, decay, dtype
        self.velocities = [torch.zeros_like(weight) for weight in weights]

    @torch.no_grad()
    def step(self, rate: float) -> None:
        for weight, velocity in zip(self.weights, self.velocities, strict=True):
            assert weight.grad is not None
            ahead = weight.grad.lerp(velocity.lerp_(weight.grad, 1 - MOMENTUM), MOMENTUM).flatten(1)
            direction = orthogonalise(ahead.to(self.dtype)).reshape(weight.shape)
            weight.mul_(1 - rate * self.decay).sub_(direction, alpha=rate * ADAM_RMS * max(ahead.shape) ** 0.5)


def orthogonalise(matrix: Tensor) -> Tensor:
    """Keeps the singular vectors, and brings the singular values near 1."""
    if matrix.shape[0] > matrix.shape[1]:
        return orthogonalise(matrix.T).T
    a, b, c = NEWTON_SCHULZ
    x = matrix / (matrix.norm() + 1e-12)
    for _ in range(ITERATIONS):
        gram = x @ x.T
        x = torch.addmm(x, torch.addmm(gram, gram, gram, beta=b, alpha=c), x, beta=a)
    return x
