"""The mango study's network: YOLOv8 with C2f-Faster blocks and global attention. docs/models.md gives the source."""

import math
from pathlib import Path

import torch
from safetensors.torch import load_file, save
from torch import Tensor, nn

from uavmap.detection.card import METADATA_KEY, WIDTHS, ModelCard, read_card
from uavmap.detection.decoding import BINS, STRIDES
from uavmap.detection.ultralytics_parts import SPPF, C2f, Conv, Detect
from uavmap.errors import InputError


class PartialConv(nn.Module):
    """A 3×3 convolution of the first quarter of the channels; the rest pass unchanged (the study's equation 1)."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.shares = [channels // 4, channels - channels // 4]
        self.conv = nn.Conv2d(self.shares[0], self.shares[0], 3, padding=1, bias=False)

    def forward(self, x: Tensor) -> Tensor:
        convolved, kept = x.split(self.shares, 1)
        return torch.cat([self.conv(convolved), kept], 1)


class FasterBlock(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.spatial = PartialConv(channels)
        self.expand = Conv(channels, 2 * channels)
        self.project = nn.Conv2d(2 * channels, channels, 1, bias=False)

    def forward(self, x: Tensor) -> Tensor:
        return x + self.project(self.expand(self.spatial(x)))


class C2fFaster(C2f):
    """C2f with one FasterBlock in place of its bottlenecks."""

    def __init__(self, channels_in: int, channels_out: int) -> None:
        super().__init__(channels_in, channels_out)
        self.m = nn.ModuleList([FasterBlock(self.c)])


class GlobalAttention(nn.Module):
    """GAM (equations 3 and 4): a gate from each position's channels, then one from its surroundings. No pooling."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        hidden = channels // 4
        # A 1×1 convolution is the study's permute, perceptron and permute back.
        self.channel = nn.Sequential(nn.Conv2d(channels, hidden, 1), nn.ReLU(), nn.Conv2d(hidden, channels, 1))
        # Without groups, these two layers would hold two fifths of the network's weights.
        self.spatial = nn.Sequential(
            Conv(channels, hidden, 7, g=4, act=nn.ReLU()), Conv(hidden, channels, 7, g=4, act=False)
        )

    def forward(self, x: Tensor) -> Tensor:
        x = x * self.channel(x).sigmoid()
        return x * self.spatial(x).sigmoid()


class Head(Detect):
    # YOLOv8's head. ultralytics changes this on the base class whenever it builds a model.
    legacy = True


class MangoNetwork(nn.Module):
    def __init__(self, architecture: str, classes: int) -> None:
        super().__init__()
        c1, c2, c3, c4, c5 = (8 * math.ceil(WIDTHS[architecture] * full / 8) for full in (64, 128, 256, 512, 1024))
        self.to_p3 = nn.Sequential(
            Conv(3, c1, 3, 2), Conv(c1, c2, 3, 2), C2fFaster(c2, c2), Conv(c2, c3, 3, 2), C2fFaster(c3, c3)
        )
        self.to_p4 = nn.Sequential(Conv(c3, c4, 3, 2), C2fFaster(c4, c4))
        self.to_p5 = nn.Sequential(Conv(c4, c5, 3, 2), C2fFaster(c5, c5), GlobalAttention(c5), SPPF(c5, c5))
        self.enlarge = nn.Upsample(scale_factor=2)
        self.down_p4, self.down_p3 = C2fFaster(c5 + c4, c4), C2fFaster(c4 + c3, c3)
        self.reduce_p3, self.up_p4 = Conv(c3, c3, 3, 2), C2fFaster(c3 + c4, c4)
        self.reduce_p4, self.up_p5 = Conv(c4, c4, 3, 2), C2fFaster(c4 + c5, c5)
        self.head = Head(classes, reg_max=BINS, ch=(c3, c4, c5))
        self.head.stride = torch.tensor(STRIDES, dtype=torch.float32)
        self.head.bias_init()
        for module in self.modules():
            if isinstance(module, nn.BatchNorm2d):
                module.eps, module.momentum = 1e-3, 0.03

    def features(self, images: Tensor) -> list[Tensor]:
        """From (n, 3, height, width) RGB in 0..1, with sides that are multiples of 32."""
        p3 = self.to_p3(images)
        p4 = self.to_p4(p3)
        p5 = self.to_p5(p4)
        p4 = self.down_p4(torch.cat([self.enlarge(p5), p4], 1))
        p3 = self.down_p3(torch.cat([self.enlarge(p4), p3], 1))
        p4 = self.up_p4(torch.cat([self.reduce_p3(p3), p4], 1))
        return [p3, p4, self.up_p5(torch.cat([self.reduce_p4(p4), p5], 1))]

    def forward(self, images: Tensor) -> tuple[Tensor, ...]:
        """The head's raw maps, as `decoding.decode_maps` reads them: box and class logits for each stride in turn."""
        levels = zip(self.features(images), self.head.cv2, self.head.cv3, strict=True)
        return tuple(branch(level) for level, *branches in levels for branch in branches)


def save_model(network: MangoNetwork, card: ModelCard, path: Path) -> None:
    """In half precision. An interrupted write leaves any earlier file whole."""
    tensors = {
        name: (tensor.half() if tensor.is_floating_point() and "running_var" not in name else tensor).cpu().contiguous()
        for name, tensor in network.state_dict().items()
    }
    partial = path.with_name(f".{path.name}.partial")
    partial.write_bytes(save(tensors, {METADATA_KEY: card.model_dump_json()}))
    partial.replace(path)


def load_network(path: Path) -> MangoNetwork:
    card = read_card(path)
    network = MangoNetwork(card.architecture, len(card.class_names))
    tensors = load_file(path)
    shapes = {name: tensor.shape for name, tensor in network.state_dict().items()}
    if shapes != {name: tensor.shape for name, tensor in tensors.items() if tensor.isfinite().all()}:
        raise InputError(f"The weights in {path} are damaged. Copy the file again, or train the model again.")
    network.load_state_dict(tensors)
    return network.eval()
