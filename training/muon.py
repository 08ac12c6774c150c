"""Muon: momentum, orthogonalised. At equal time it trains our networks further than AdamW."""

import torch
from torch import Tensor, nn

MOMENTUM = 0.93
WEIGHT_DECAY = 0.05


def orthogonalise(matrix: Tensor) -> Tensor:
    """Push every singular value towards 1 with four Newton-Schulz steps, taken on the small Gram matrix."""
    tall = len(matrix) > matrix.shape[1]
    x = (matrix.T if tall else matrix) / (matrix.norm() + 1e-7)
    gram, factors = x @ x.T, []
    for step in range(4):
        factors.append(torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315))
        factors[-1].diagonal().add_(3.4445)
        if step < 3:
            gram = factors[-1] @ gram @ factors[-1]
    x = torch.linalg.multi_dot([*factors[::-1], x])
    return x.T if tall else x


class Muon(torch.optim.Optimizer):
    def __init__(self, matrices: list[nn.Parameter]) -> None:
        super().__init__(matrices, {"lr": 0.0})

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        (group,) = self.param_groups
        for weight in group["params"]:
            if weight.grad is None:
                continue
            momentum = self.state[weight].setdefault("momentum", torch.zeros_like(weight))
            momentum.lerp_(weight.grad, 1 - MOMENTUM)
            update = orthogonalise(weight.grad.lerp(momentum, MOMENTUM).reshape(len(weight), -1))
            size = 0.2 * max(update.shape) ** 0.5  # that of an AdamW step, so that one rate serves both
            weight.mul_(1 - group["lr"] * WEIGHT_DECAY).add_(update.reshape(weight.shape), alpha=-group["lr"] * size)


def optimisers_for(net: nn.Module) -> list[torch.optim.Optimizer]:
    """Muon for the hidden matrices; AdamW for vectors, thin layers and the last layer, named `head`."""
    matrices: list[nn.Parameter] = []
    others: list[nn.Parameter] = []
    for name, weight in net.named_parameters():
        hidden = weight.ndim > 1 and min(len(weight), weight[0].numel()) >= 16 and not name.startswith("head")
        (matrices if hidden else others).append(weight)
    adam = torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=0.02, fused=True)
    return [Muon(matrices), adam]
