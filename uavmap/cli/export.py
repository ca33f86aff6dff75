"""Export a model to ONNX, OpenVINO, NCNN or TensorRT."""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", metavar="MODEL", help="a .safetensors from `uavmap train`, or `bundled`")
    parser.add_argument(
        "--format",
        choices=["onnx", "openvino", "ncnn", "tensorrt"],
        default="onnx",
        type=str.lower,
        help="default: onnx",
    )
    parser.add_argument("-o", "--out", type=Path, metavar="PATH", help="default: beside MODEL")
    parser.add_argument("--size", type=int, metavar="PX", help="fix the input to a square of this side")
    parser.add_argument("--half", action="store_true", help="16-bit weights, which TensorRT always gets")


def execute(args: argparse.Namespace) -> None:
    from uavmap.detection.card import BUNDLED
    from uavmap.detection.export.exporting import export_model

    model = BUNDLED if args.model == "bundled" else Path(args.model)
    exported = export_model(model, args.format, args.out, args.size, args.half)
    card = exported.card
    size = f"{card.tile_px} × {card.tile_px} px" if card.tile_px else "any size"
    print(
        f"Exported {card.design} to {exported.path}\n"
        f"It takes RGB tiles of {size}, with objects of about {card.object_px:.0f} px. "
        f"Keep boxes that score {card.threshold:.2f} or more."
    )
    if exported.error:
        print(
            "On a test image it is within {:.1g} of the model's scores and {:.1g} px of its boxes.".format(
                *exported.error
            )
        )
    else:
        print("The engine was built but not run. Compare its boxes with the model's before you rely on it.")
