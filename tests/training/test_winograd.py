import pytest
import torch
from torch.nn import functional as F

from training import winograd
from training.muon import orthogonalise


@pytest.mark.parametrize(("taps", "stride"), [(3, 1), (4, 2)])
@pytest.mark.parametrize("size", [(2, 2), (4, 6), (8, 22), (14, 4)])
def test_values_and_gradients_are_those_of_a_convolution(taps, stride, size):
    torch.manual_seed(0)
    x, weight = torch.randn(2, 5, *size, requires_grad=True), torch.randn(7, 5, taps, taps, requires_grad=True)
    assert winograd.pays(x)
    outputs = winograd.conv2d(x, weight, stride), F.conv2d(x, weight, None, stride, 1)
    pull = torch.randn_like(outputs[1])
    ours, expected = ([output, *torch.autograd.grad(output, (x, weight), pull)] for output in outputs)
    torch.testing.assert_close(ours, expected, atol=1e-3, rtol=1e-3)


@pytest.mark.parametrize("shape", [(20, 90), (90, 20)])
def test_muon_brings_singular_values_near_one(shape):
    torch.manual_seed(0)
    values = torch.linalg.svdvals(orthogonalise(50 * torch.randn(shape)))
    assert 0.6 < values.min() < values.max() < 1.3
