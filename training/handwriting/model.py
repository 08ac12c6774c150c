"""The residual classifier. Most of its work is on 7×7 and 4×4 maps, where a processor trains fastest."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from training import winograd
from training.unet import conv


class Residual(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.convs = nn.ModuleList(nn.Conv2d(width, width, 3, bias=False) for _ in range(2))
        self.norms = nn.ModuleList(nn.BatchNorm2d(width) for _ in range(2))

    def layer(self, index: int, x: Tensor) -> Tensor:
        return self.norms[index](winograd.conv2d(x, self.convs[index].get_parameter("weight"), 1))

    def forward(self, x: Tensor) -> Tensor:
        return F.relu(x + self.layer(1, F.relu(self.layer(0, x))))


class Classifier(nn.Module):
    """(B, 1, 28, 28) -> (B, classes) logits under an even prior, and (B,) the logit of being one whole glyph."""

    def __init__(self, classes: int) -> None:
        super().__init__()
        self.trunk = nn.Sequential(
            nn.Conv2d(1, 32, 6, 2, 2, bias=False),  # (32, 14, 14)
            nn.BatchNorm2d(32),
            nn.ReLU(True),
            conv(32, 64, 2),  # (64, 7, 7)
            Residual(64),
            Residual(64),
            conv(64, 112, 2),  # (112, 4, 4)
            Residual(112),
            nn.AvgPool2d(2),
            nn.Flatten(),
            nn.Dropout(0.2),
        )
        self.head = nn.Linear(112 * 4, classes + 1)

    def forward(self, glyphs: Tensor) -> tuple[Tensor, Tensor]:
        logits = self.head(self.trunk(glyphs)).float() / 2  # a gentler head lets the trunk take a high rate
        return logits[:, :-1], logits[:, -1]


class Chances(nn.Module):
    """What is shipped: classifiers that vote, since no two memorise the same accidents of the training set."""

    def __init__(self, voters: list[Classifier]) -> None:
        super().__init__()
        self.voters = nn.ModuleList(voters)

    def forward(self, glyphs: Tensor) -> tuple[Tensor, Tensor]:
        votes = zip(*(voter(glyphs) for voter in self.voters), strict=True)
        classes, whole = (torch.stack(logits).mean(0) for logits in votes)
        return classes.softmax(1), torch.sigmoid(whole)
