"""Each module against its equations, written out the way that its paper has them."""

import math

import numpy as np
import pytest
import torch
from torch.nn.functional import hardswish, silu

from uavmap.detection.networks.attention import ATTENTION
from uavmap.detection.networks.boundaries import BoundaryEnhancement, running_maximum
from uavmap.detection.networks.cbd import ContextEnhancement, WeightedFusion
from uavmap.detection.networks.cfadet import DualPathFusion, SpaceToDepth
from uavmap.detection.networks.frequencies import AmplitudeAttention, AmplitudeFilter
from uavmap.detection.networks.mango import C2fFaster, FasterBlock, PartialConv


@pytest.fixture
def x():
    torch.manual_seed(0)
    with torch.no_grad():
        yield torch.randn(2, 32, 18, 24) + torch.randn(2, 32, 1, 1)


def settled(module):
    """With batch norms that are not the identity."""
    for part in module.modules():
        if isinstance(part, torch.nn.BatchNorm2d):
            part.running_mean.normal_()
            part.running_var.uniform_(0.5, 2)
    return module.eval()


def linear(layer, values):
    """A 1×1 convolution as the matrix that it is, on the last axis."""
    return values @ layer.weight[..., 0, 0].T + layer.bias


def same(found, expected):
    return found.shape == expected.shape and torch.allclose(found, expected, atol=1e-4)


def test_partial_convolution_costs_a_sixteenth_and_leaves_three_quarters_alone(x):
    layer = PartialConv(32)
    assert sum(weight.numel() for weight in layer.parameters()) == 3 * 3 * 32 * 32 / 16
    assert torch.equal(layer(x)[:, 8:], x[:, 8:])
    assert torch.equal(layer(x)[:, :8], torch.conv2d(x[:, :8], layer.conv.weight, padding=1))


def test_c2f_faster_has_one_block_which_adds_to_its_input(x):
    stage = settled(C2fFaster(32, 64))
    (block,) = stage.m
    assert isinstance(block, FasterBlock)
    kept, passed = stage.cv1(x).chunk(2, 1)
    added = passed + block.project(silu(block.expand.bn(block.expand.conv(block.spatial(passed)))))
    assert same(stage(x), stage.cv2(torch.cat([kept, passed, added], 1)))


def test_gam_follows_equations_3_and_4(x):
    attention = settled(ATTENTION["gam"](32))
    first, _, second = attention.channel
    f2 = linear(second, linear(first, x.permute(0, 2, 3, 1)).relu()).permute(0, 3, 1, 2).sigmoid() * x
    squeeze, restore = attention.spatial
    narrow = squeeze.bn(torch.conv2d(f2, squeeze.conv.weight, padding=3, groups=4)).relu()
    assert same(attention(x), restore.bn(torch.conv2d(narrow, restore.conv.weight, padding=3, groups=4)).sigmoid() * f2)


def test_se_gates_channels_by_a_perceptron_of_their_means(x):
    attention = ATTENTION["se"](32)
    first, _, second = attention.excite
    assert same(attention(x), x * linear(second, linear(first, x.mean((2, 3))).relu()).sigmoid()[..., None, None])


def test_eca_gates_channels_by_their_neighbours_means(x):
    assert [ATTENTION["eca"](channels).conv.weight.numel() for channels in (32, 64, 128, 256)] == [3, 3, 5, 5]
    attention = ATTENTION["eca"](32)
    gates = [np.correlate(means, attention.conv.weight.flatten().numpy(), "same") for means in x.mean((2, 3)).numpy()]
    assert same(attention(x), x * torch.tensor(np.array(gates)).sigmoid()[..., None, None])


def test_ca_gates_rows_and_columns_apart(x):
    attention = settled(ATTENTION["ca"](32))
    rows, cols = (hardswish(attention.shared.bn(attention.shared.conv(x.mean(axis, True)))) for axis in (3, 2))
    assert same(attention(x), x * attention.rows(rows).sigmoid() * attention.cols(cols).sigmoid())


def test_cbam_gates_channels_and_then_positions_by_means_and_maxima(x):
    attention = ATTENTION["cbam"](32)
    first, _, second = attention.channel
    pooled = x.flatten(2).mean(2), x.flatten(2).max(2).values
    f1 = x * sum(linear(second, linear(first, values).relu()) for values in pooled).sigmoid()[..., None, None]
    planes = torch.stack([f1.mean(1), f1.max(1).values], 1)
    assert same(attention(x), f1 * torch.conv2d(planes, attention.spatial.weight, padding=3).sigmoid())


def test_spdconv_moves_every_pixel_into_the_channels(x):
    layer = settled(SpaceToDepth(32, 8))
    samples = torch.stack([x[..., row::2, col::2] for row in (0, 1) for col in (0, 1)], 2).flatten(1, 2)
    assert layer[1].conv.weight.shape == (8, 4 * 32, 1, 1)
    assert same(layer(x), layer[1](samples))


def test_dual_path_fusion_follows_equations_2_to_4(x):
    fusion, maps, weights = DualPathFusion(3), x.split([4, 12, 16], 1), [0.5, -1, 2]
    fusion.weight.copy_(torch.tensor(weights))
    total = sum(1 / (1 + math.exp(-weight)) for weight in weights) + 1e-4
    by_channel = torch.cat([part * part.mean((2, 3), True).sigmoid() for part in maps], 1)
    by_feature = torch.cat([weight / total * part for weight, part in zip(weights, maps, strict=True)], 1)
    assert same(fusion(maps), by_channel + by_feature)


def test_cbem_follows_equations_5_to_9(x):
    module = settled(BoundaryEnhancement(32))
    plain, second, third = module.branches

    def slide(rotated, kernels):
        planes = rotated.flatten(0, 1)[:, None]
        for kernel, dilation in zip(kernels, (1, 1, 3), strict=True):
            planes = torch.conv2d(planes, kernel[None, None], padding="same", dilation=dilation)
        return planes.reshape(rotated.shape)

    # (B, H, C, W) gets 3×1, 1×3 and a dilated 3×3; (B, W, H, C) gets 1×3, 3×1 and a dilated 3×3.
    assert [layer.weight.shape for layer in second[:3]] == [(3, 1), (1, 3), (3, 3)]
    f2 = slide(x.permute(0, 2, 1, 3), [layer.weight for layer in second[:3]]).permute(0, 2, 1, 3)
    f3 = slide(x.permute(0, 3, 2, 1), [layer.weight.T for layer in third[:3]]).permute(0, 3, 2, 1)
    left, right, top, bottom = module.directions(torch.cat([plain(x), second[3:](f2), third[3:](f3)], 1)).chunk(4, 1)
    expected = [
        torch.stack([left[..., j:].amax(3) for j in range(24)], 3),
        torch.stack([right[..., : j + 1].amax(3) for j in range(24)], 3),
        torch.stack([top[:, :, i:].amax(2) for i in range(18)], 2),
        torch.stack([bottom[:, :, : i + 1].amax(2) for i in range(18)], 2),
    ]
    assert same(module(x), torch.cat([*expected, x], 1))


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(("axis", "from_end"), [(2, True), (2, False), (3, True), (3, False)])
def test_the_exported_running_maximum_is_the_same(x, axis, from_end):
    traced = torch.jit.trace(lambda values: running_maximum(values, axis, from_end), x, check_trace=False)
    assert "cummax" not in str(traced.graph)
    assert traced(-x).equal(running_maximum(-x, axis, from_end))


def through_the_spectrum(x, change):
    """Equations 10 to 12, a change of the centred amplitude, and the inverse transform added to the input."""
    spectrum = torch.fft.fftshift(torch.fft.fft2(x, norm="ortho"), (2, 3))
    changed = torch.polar(change(spectrum.abs()), spectrum.angle())
    return x + torch.fft.ifft2(torch.fft.ifftshift(changed, (2, 3)), norm="ortho").real


def test_fam_follows_equations_16_and_17(x):
    module = AmplitudeAttention(32)
    assert [conv.weight.shape for conv in module.local] == [(32, 1, side, side) for side in (3, 5, 7)]

    def weigh(amplitude):
        pooled = sum(conv(amplitude) for conv in module.local).mean((2, 3))
        return amplitude * linear(module.connected, pooled).sigmoid().exp()[..., None, None]

    assert same(module(x), through_the_spectrum(x, weigh))


def test_fam_holds_in_16_bit_floats_on_a_large_bright_map():
    module, x = AmplitudeAttention(2).requires_grad_(False), 5 + torch.randn(1, 2, 160, 160)
    assert torch.allclose(module(x), module.half()(x.half()).float(), atol=0.05)


def test_fams_fixed_filters_follow_equations_13_and_15(x):
    distance = torch.hypot(torch.arange(24.0) - 24 / 2, torch.arange(18.0)[:, None] - 18 / 2)
    gains = {"high-pass": distance / distance.max(), "mask": torch.where(distance < 18 / 8, 0.5, 1)}
    for strategy, gain in gains.items():
        assert same(AmplitudeFilter(strategy)(x), through_the_spectrum(x, gain.mul))


@pytest.mark.parametrize(("weights", "shares"), [([1, 3], [0.25, 0.75]), ([-1, 2], [0, 1]), ([-1, -1], [0, 0])])
def test_nwf_follows_equations_1_to_3(x, weights, shares):
    fusion, (deep, shallow) = WeightedFusion(), x.split([20, 12], 1)
    fusion.weight.copy_(torch.tensor(weights))
    assert torch.allclose(fusion([deep, shallow]), torch.cat([shares[0] * deep, shares[1] * shallow], 1), rtol=1e-4)


@pytest.mark.parametrize("kernel", [3, 7])
def test_lce_follows_equations_4_to_7(x, kernel):
    module = settled(ContextEnhancement(32, kernel))
    assert module.local.conv.weight.shape == (32, 1, kernel, kernel)
    local = silu(module.local.bn(torch.conv2d(x, module.local.conv.weight, padding="same", groups=32)))
    first, _, second = module.context.excite
    gate = linear(second, silu(linear(first, local.mean((2, 3))))).sigmoid()[..., None, None]
    assert same(module(x), x + silu(module.mix.bn(torch.conv2d(local * gate, module.mix.conv.weight))))
