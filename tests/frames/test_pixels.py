import cv2
import numpy as np
import pytest
from PIL import Image

from uavmap.errors import InputError
from uavmap.frames.pixels import read_rgb


@pytest.fixture(scope="module")
def jpeg(samples):
    return (samples / "flight_2024" / "DJI_0003.JPG").read_bytes()


@pytest.mark.parametrize("scale", [1, 0.7, 0.5, 0.25, 0.1])
@pytest.mark.parametrize(("suffix", "mode"), [("jpg", "RGB"), ("jpg", "CMYK"), ("png", "RGBA"), ("tif", "RGB")])
def test_colours_and_size_in_any_format(tmp_path, suffix, mode, scale):
    path = tmp_path / f"มะม่วง 1.{suffix}"
    Image.new("RGB", (203, 101), (200, 100, 30)).convert(mode).save(path)
    rgb = read_rgb(path, scale)
    assert rgb.shape == (round(101 * scale), round(203 * scale), 3)
    assert np.abs(rgb - np.array([200, 100, 30])).max() <= 3


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: data[: len(data) // 2] + bytes(len(data) // 2),
        lambda data: data[: len(data) // 2] + b"\xff\xd9",
        lambda data: data[:60_000] + data[64_096:],
        lambda data: data[:60_000] + bytes(4096) + data[64_096:],
        lambda data: data[:60_000] + data[55_904:],
    ],
    ids=["empty", "cut", "rest is zeros", "cut and closed", "sector lost", "sector blank", "sector repeated"],
)
def test_damage_is_refused(jpeg, tmp_path, damage):
    (path := tmp_path / "a.jpg").write_bytes(damage(jpeg))
    with pytest.raises(InputError, match=r"a\.jpg is damaged"):
        read_rgb(path, 0.5, exacting=True)


@pytest.mark.parametrize("ending", [b"\xff\xd9 trailer", bytes(500) + b"\xff\xd9", b"stray bytes.\xff\xd9"])
def test_a_cameras_padding_is_no_damage(jpeg, tmp_path, ending):
    (path := tmp_path / "a.jpg").write_bytes(jpeg[:-2] + ending)
    expected = cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR_RGB)
    assert np.abs(read_rgb(path, exacting=True) - expected.astype(int)).max() <= 1


def test_another_size_than_stated_is_refused(jpeg, tmp_path):
    (path := tmp_path / "a.jpg").write_bytes(jpeg)
    with pytest.raises(InputError, match="damaged"):
        read_rgb(path, 0.25, (4000, 3000))
