"""The choice between the CPU and a CUDA card."""

import ctypes
import sys

from uavmap.errors import InputError

DEVICES = ("auto", "cpu", "cuda")


def choose_device(device: str) -> str:
    if device not in DEVICES:
        raise InputError(f"--device is {device}; give one of {', '.join(DEVICES)}.")
    if device != "cpu" and has_cuda():
        return "cuda"
    if device == "cuda":
        raise InputError("--device cuda: torch finds no CUDA card. Use --device cpu, or install a CUDA build of torch.")
    return "cpu"


def has_cuda() -> bool:
    """The driver is asked first, because torch takes seconds to import."""
    try:
        driver = ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return False
    if driver.cuInit(0) != 0:
        return False
    import torch

    return torch.cuda.is_available()
