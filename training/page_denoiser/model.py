"""The U-Net, fitted for pages."""

from torch import Tensor, nn

from training.unet import UNet

WIDTHS = (32, 48, 64, 80)
LEAK = 0.02  # without batch norm, most plain ReLUs of the coarse maps die


class Residual(nn.Sequential):
    def __init__(self, width: int) -> None:
        super().__init__(nn.Conv2d(width, width, 3, padding=1), nn.ReLU(True), nn.Conv2d(width, width, 1))

    def forward(self, x: Tensor) -> Tensor:
        return x + super().forward(x)


class PageUNet(UNet):
    """(B, 2, H, W) darkness -> (B, 1, H, W) ink, before clipping to 0..1.

    It gives a gain and an offset for the local darkness, so that it need not draw every stroke itself.
    """

    def __init__(self) -> None:
        super().__init__(WIDTHS)
        self.stem[0] = nn.Conv2d(2, WIDTHS[0], 6, 2, 2)
        self.finish = nn.Sequential(Residual(WIDTHS[0]), Residual(WIDTHS[0]))  # most of the error lies in fine detail
        self.head = nn.Conv2d(WIDTHS[0], 2 * 4, 3, padding=1)
        # The statistics of a few patches vary by far more than the error that is aimed at, so batch norm goes.
        for block in list(self.modules()):
            if isinstance(block, nn.Sequential) and isinstance(block[1], nn.BatchNorm2d):
                block[0].bias = nn.Parameter(block[1].bias.detach())
                del block[1]
                block[1] = nn.LeakyReLU(LEAK, inplace=True)
        for layer in self.modules():
            if isinstance(layer, nn.Conv2d):
                nn.init.kaiming_normal_(layer.weight, a=30 if layer is self.head else 0.5)

    def forward(self, image: Tensor) -> Tensor:
        gain, offset = super().forward(image).float().split(1, dim=1)
        return (1 + gain) * image[:, 1:] + offset
