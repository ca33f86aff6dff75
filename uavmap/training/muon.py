"""Muon: momentum that is orthogonalised for each layer, so that all its directions learn at one pace.

torch's own takes no convolutions, and always computes in bf16, which is slow on most CPUs.
"""

import torch
from torch import Tensor
from torch.optim.optimizer import ParamsT

MOMENTUM = 0.9
NEWTON_SCHULZ = (3.4445, -4.7750, 2.0315)
ITERATIONS = 5
ADAM_RMS = 0.2
"""Steps are scaled to the usual size of AdamW's, so that the two can share a learning rate."""


class Muon(torch.optim.Optimizer):
    def __init__(self, weights: ParamsT, decay: float, dtype: torch.dtype) -> None:
        super().__init__(weights, {"lr": 0.0})
        self.decay, self.dtype = decay, dtype

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        for weight, rate in ((weight, group["lr"]) for group in self.param_groups for weight in group["params"]):
            if weight.grad is None:
                continue
            if not (state := self.state[weight]):
                state["velocity"] = torch.zeros_like(weight)
            ahead = weight.grad.lerp(state["velocity"].lerp_(weight.grad, 1 - MOMENTUM), MOMENTUM).flatten(1)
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
