import csv
from unittest.mock import Mock

import cv2
import numpy as np
import pytest
from PIL import Image

from uavmap.cli import main
from uavmap.detection.yolo_text import read_yolo


@pytest.fixture(scope="module")
def frames(samples):
    """BGR: three of a crown in bloom, and a bare one."""
    whole = cv2.imread(str(samples / "flight_2024" / "DJI_0022.JPG"))
    boxes = read_yolo(samples / "labels" / "DJI_0022.txt", whole.shape[1::-1])
    left, top = np.median(boxes.centre_px, axis=0).astype(int) - [160, 120]
    pictures = [whole[top : top + 240, left + shift : left + shift + 320].copy() for shift in (0, 8, 16)]
    return [*pictures, np.full_like(pictures[0], 90)]


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def read_video(path):
    capture = cv2.VideoCapture(str(path))
    return [capture.read()[1] for _ in range(int(capture.get(cv2.CAP_PROP_FRAME_COUNT)))]


def boxed(bgr):
    return int(((bgr[40:, :, 1] < 110) & (bgr[40:, :, ::2] > 130).all(2)).sum())


def test_a_video_counts_as_its_frames_do(frames, tmp_path, capsys):
    video = cv2.VideoWriter(str(tmp_path / "row 1.avi"), cv2.VideoWriter.fourcc(*"FFV1"), 10, (320, 240))
    (images := tmp_path / "images").mkdir()
    for index, bgr in enumerate(frames):
        video.write(bgr)
        cv2.imwrite(str(images / f"{index}.png"), bgr)
    video.release()
    out = tmp_path / "out"
    assert main(["detect", str(images), "-o", str(out), "--workers", "1"]) == 0
    assert main(["detect", str(tmp_path / "row 1.avi"), "-o", str(out), "--workers", "2", "--draw"]) == 0
    expected = [int(row["panicle"]) for row in rows(out / "images.counts.csv")]
    assert min(expected[:3]) > 5 and expected[3] == 0
    counted = rows(out / "row 1.counts.csv")
    assert [(float(row["seconds"]), int(row["panicle"])) for row in counted] == [
        (index / 10, count) for index, count in enumerate(expected)
    ]
    first = rows(out / "row 1.boxes.csv")[0]
    corners_px = [float(first[key]) for key in ("left", "top", "right", "bottom")]
    assert corners_px == pytest.approx(read_yolo(out / "0.txt", (320, 240)).xyxy_px[0], abs=0.06)
    assert [boxed(bgr) > 50 for bgr in read_video(out / "row 1.drawn.mp4")] == [True, True, True, False]
    printed = capsys.readouterr().out
    assert f"Found {np.mean(expected):.1f} panicle a frame" in printed and printed.count("frames per second") == 2

    content = (tmp_path / "row 1.avi").read_bytes()
    (tmp_path / "cut.avi").write_bytes(content[: len(content) // 2])
    (tmp_path / "empty.mp4").touch()
    assert main(["detect", str(tmp_path / "cut.avi"), "-o", str(out), "--workers", "1"]) == 0
    assert "has 4 frames, but only" in capsys.readouterr().err
    for name in ("empty.mp4", "absent.mp4"):
        assert main(["detect", str(tmp_path / name), "-o", str(tmp_path / "none")]) == 2
    assert not (tmp_path / "none").exists()


@pytest.mark.parametrize(
    ("ending", "options", "expected"),
    [(KeyboardInterrupt, [], 4), ((False, None), [], 4), (None, ["--frames", "2"], 2), (None, ["--show"], 3)],
)
def test_a_camera_leaves_whole_files_however_it_ends(frames, tmp_path, monkeypatch, ending, options, expected):
    camera = Mock(read=Mock(side_effect=[*((True, bgr) for bgr in frames), ending]), get=Mock(return_value=0))
    with monkeypatch.context() as patch:
        patch.setenv("DISPLAY", "mock")
        patch.setattr(cv2, "VideoCapture", opened := Mock(return_value=camera))
        patch.setattr(cv2, "waitKey", Mock(side_effect=[-1, -1, ord("q")]))
        for name in ("namedWindow", "imshow", "destroyAllWindows"):
            patch.setattr(cv2, name, Mock())
        assert main(["detect", "1", "-o", str(tmp_path), "--workers", "1", "--draw", *options]) == 0
    opened.assert_called_once_with(1)
    camera.release.assert_called_once()
    assert len(rows(next(tmp_path.glob("camera1-*.counts.csv")))) == expected
    assert boxed(read_video(next(tmp_path.glob("*.drawn.mp4")))[0]) > 50


def test_a_camera_without_a_picture(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(cv2, "VideoCapture", lambda _: Mock(read=lambda: (False, None), get=lambda _: 0))
    assert main(["detect", "camera", "-o", str(tmp_path)]) == 2
    assert "Camera 0 gives no picture" in capsys.readouterr().err


def test_an_image_is_opened_once_and_drawn_upright_and_its_drawing_is_not_detected_in(frames, tmp_path, monkeypatch):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.fromarray(frames[0][..., ::-1]).save(tmp_path / "a.jpg", exif=exif, quality=95)
    monkeypatch.setattr(Image, "open", opened := Mock(wraps=Image.open))
    for _ in range(2):
        assert main(["detect", str(tmp_path), "-o", str(tmp_path), "--draw"]) == 0
    assert opened.call_count == 2
    drawn = cv2.imread(str(tmp_path / "a.drawn.jpg"))
    boxes = read_yolo(tmp_path / "a.txt", (320, 240))
    left, top, right, _ = boxes.xyxy_px[boxes.centre_px[:, 0].argsort()[len(boxes) // 2]]
    assert drawn.shape == (320, 240, 3)
    assert drawn[round((left + right) / 2), round(240 - top)].tolist() == pytest.approx([214, 43, 255], abs=50)
