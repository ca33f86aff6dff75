"""CFADet, from the citrus bud study: YOLOv8n with SPDConv, the EFF neck, CBEM and FAM."""

from collections.abc import Sequence
from types import MappingProxyType

import torch
from torch import Tensor, nn

from uavmap.detection.architectures import Design
from uavmap.detection.networks.attention import ATTENTION, channel_means
from uavmap.detection.networks.base import DetectionNetwork
from uavmap.detection.networks.boundaries import BoundaryEnhancement
from uavmap.detection.networks.frequencies import AmplitudeAttention, AmplitudeFilter
from uavmap.detection.ultralytics_parts import SPPF, C2f, Conv

CHANNELS = {1: 16, 2: 32, 3: 64, 4: 128, 5: 256}
"""YOLOv8n's, by level. Level n has a stride of 2**n."""
DEPTHS = {2: 1, 3: 2, 4: 2, 5: 1}
P1_CHANNELS = 64
"""Of the node that CBEM feeds. The study does not give it; this width gives the study's GFLOPs."""
BINS = 16
GAMMA = 1e-4


class SpaceToDepth(nn.Sequential):
    """SPDConv: halves a map by moving each 2×2 block into the channels, so that no pixel is skipped."""

    def __init__(self, channels_in: int, channels_out: int) -> None:
        super().__init__(nn.PixelUnshuffle(2), Conv(4 * channels_in, channels_out))


class DualPathFusion(nn.Module):
    """Equations 2 to 4: joins maps, each times the sum of a gate for each channel and a learnt share."""

    def __init__(self, inputs: int) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.ones(inputs))

    def forward(self, maps: Sequence[Tensor]) -> Tensor:
        shares = self.weight / (self.weight.sigmoid().sum() + GAMMA)
        return torch.cat([x * (channel_means(x).sigmoid() + shares[index]) for index, x in enumerate(maps)], 1)


class Node(nn.Module):
    """Of the neck: joins maps of one size and mixes them."""

    def __init__(self, channels_in: Sequence[int], channels_out: int, dual_path: bool) -> None:
        super().__init__()
        self.fusion = DualPathFusion(len(channels_in)) if dual_path else None
        self.mix = C2f(sum(channels_in), channels_out)

    def forward(self, maps: list[Tensor]) -> Tensor:
        return self.mix(self.fusion(maps) if self.fusion else torch.cat(maps, 1))


class CfadetNetwork(DetectionNetwork):
    """The neck runs down from level 5 to `lowest` and up again. Its layers are kept by level, as text."""

    stock_layers = MappingProxyType(
        {"backbone.1": 0, "backbone.5.2": 9}
        | {f"backbone.{level}.{part}": 2 * level - 3 + part for level in DEPTHS for part in (0, 1)}
    )

    def __init__(self, design: Design, classes: int) -> None:
        super().__init__(design)
        self.levels = range(2 if design.has("p2") else 3, 6)
        self.lowest = 1 if design.has("cbem") else self.levels[0]
        self.linked = range(2, 5) if design.has("links") else range(0)
        self.backbone = _backbone(design.has("spdconv"))
        self.boundaries = BoundaryEnhancement(CHANNELS[1]) if design.has("cbem") else None
        self.enlarge = nn.Upsample(scale_factor=2)
        self.down, self.reduce, self.up = nn.ModuleDict(), nn.ModuleDict(), nn.ModuleDict()
        lateral, own = CHANNELS | {1: 3 * CHANNELS[1]}, CHANNELS | {1: P1_CHANNELS}
        for low in range(self.lowest, 5):
            high = low + 1
            self.down[str(low)] = Node([own[high], lateral[low]], own[low], design.has("dpf"))
            reduced = min(own[low], own[high])
            self.reduce[str(high)] = Conv(own[low], reduced, 3, 2)
            joined = [reduced, own[high]] + [own[high]] * (high in self.linked)
            self.up[str(high)] = Node(joined, own[high], design.has("dpf"))
        self.attention = nn.ModuleList(_attention(design, CHANNELS[level]) for level in self.levels)
        self.add_head(classes, [CHANNELS[level] for level in self.levels], [2**level for level in self.levels], BINS)

    def features(self, images: Tensor) -> list[Tensor]:
        backbone = [images]
        for stage in self.backbone.values():
            backbone.append(stage(backbone[-1]))
        if self.boundaries:
            backbone[1] = self.boundaries(backbone[1])
        neck = {5: backbone[5]}
        for level in reversed(range(self.lowest, 5)):
            neck[level] = self.down[str(level)]([self.enlarge(neck[level + 1]), backbone[level]])
        for level in range(self.lowest + 1, 6):
            link = [backbone[level]] if level in self.linked else []
            neck[level] = self.up[str(level)]([self.reduce[str(level)](neck[level - 1]), neck[level], *link])
        return [attend(neck[level]) for level, attend in zip(self.levels, self.attention, strict=True)]


def _backbone(space_to_depth: bool) -> nn.ModuleDict:
    first = CHANNELS[1]
    stem = nn.Sequential(SpaceToDepth(3, first), Conv(first, first, 3)) if space_to_depth else Conv(3, first, 3, 2)
    stages = {}
    for level, depth in DEPTHS.items():
        before, channels = CHANNELS[level - 1], CHANNELS[level]
        halve = SpaceToDepth(before, channels) if space_to_depth else Conv(before, channels, 3, 2)
        stages[str(level)] = nn.Sequential(halve, C2f(channels, channels, depth, shortcut=True))
    stages["5"].append(SPPF(CHANNELS[5], CHANNELS[5]))
    return nn.ModuleDict({"1": stem, **stages})


def _attention(design: Design, channels: int) -> nn.Module:
    kind, strategy = design.options["attention"], design.options["amplitude"]
    if kind != "fam":
        return ATTENTION[kind](channels)
    return AmplitudeAttention(channels) if strategy == "attention" else AmplitudeFilter(strategy)
