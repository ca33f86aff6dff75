"""A memory card copied whole gives the clean flight, and names all that it leaves out."""

import os
import shutil
import struct
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from uavmap.errors import InputError
from uavmap.frames.flight import describe, read_flight
from uavmap.frames.places import elsewhere, of_another_day, on_the_ground

DAY_S = 86_400


@pytest.fixture(scope="module")
def originals(samples):
    return sorted((samples / "flight_2024").glob("*.JPG"))


@pytest.fixture
def flown(originals, tmp_path):
    (tmp_path / "card").mkdir()
    for frame in originals[:8]:
        shutil.copyfile(frame, tmp_path / "card" / frame.name)
    return tmp_path / "card"


def retag(source, target, *changes):
    """Each change keeps its length, and so the file its structure."""
    data = source.read_bytes()
    for old, new in changes:
        assert old in data and len(old) == len(new)
        data = data.replace(old, new)
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(data)


def resave(source, target, size=None, xmp=b"", crop=None):
    target.parent.mkdir(parents=True, exist_ok=True)
    with Image.open(source) as image:
        packet = None if xmp is None else image.info["xmp"].replace(b"drone-dji:RtkFlag", xmp + b" drone-dji:RtkFlag")
        image.crop(crop).resize(size or image.size).save(target, exif=image.getexif(), xmp=packet, quality=93)


def check(folder, originals, words):
    flight = read_flight(folder)
    assert [frame.name for frame in flight.frames] == [frame.name for frame in originals[:8]]
    reasons = {skipped.name: skipped.reason for skipped in flight.skipped}
    assert {name: words.get(name, "?") in reason for name, reason in reasons.items()} == dict.fromkeys(words, True)
    return flight


def test_sub_folders_may_repeat_names(originals, tmp_path):
    names = [f"DCIM/10{number // 4}MEDIA/DJI_{number % 4}.JPG" for number in range(8)]
    for frame, name in zip(originals, names, strict=False):
        retag(frame, tmp_path / "карта 1" / name)
    assert [frame.name for frame in read_flight(tmp_path / "карта 1").frames] == names


def test_only_what_cannot_be_a_frame_goes_unnamed(flown, originals):
    silent = ["._DJI_0001.JPG", "DJI_0001.DNG", "raw/DJI_0002.DNG", "DJI_0009.MP4", "MISC/THM/DJI_0001.THM", "a.MRK"]
    silent += [".Trashes/DJI_0020.JPG", "$RECYCLE.BIN/a.JPG", "old run/uavmap.json", "old run/photos/1.jpg"]
    named = {"DJI_0010.DNG": "raw", "IMG_1.HEIC": "format", ".DJI_0011.JPG.icloud": "downloaded", "a.jpg": "readable"}
    for name in (*silent, *named):
        (flown / name).parent.mkdir(parents=True, exist_ok=True)
        (flown / name).write_bytes(b"something")
    (flown / "empty.jpg").touch()
    (flown / "head.jpg").write_bytes(originals[9].read_bytes()[:300])
    Image.new("RGB", (800, 600)).save(flown / "plain.png")
    check(flown, originals, named | {"empty.jpg": "empty", "head.jpg": "cut short", "plain.png": "GNSS"})


def test_other_lenses_and_bands(flown, originals):
    middle = (600, 400, 1000, 667)
    words = {f"DJI_20240814103000_0001_{end}": "thermal" for end in ("T.JPG", "MS_NIR.TIF", "F.JPG", "T_point1.JPG")}
    for name in (*words, "DJI_0002_Z.JPG"):
        resave(originals[1], flown / name, crop=middle)
    tags = {"zoom": b'ImageSource="ZoomCamera"', "heat": b'ImageSource="InfraredCamera"', "band": b'BandName="NIR"'}
    for name, tag in tags.items():
        resave(originals[2], flown / f"{name}.jpg", xmp=b"drone-dji:" + tag, crop=middle)
    Image.new("I;16", (1600, 1300)).save(flown / "DJI_0011.TIF")
    words |= {"heat.jpg": "thermal", "band.jpg": "band", "DJI_0011.TIF": "band"}
    check(flown, originals, words | {"DJI_0002_Z.JPG": "zoom", "zoom.jpg": "zoom"})


def test_a_survey_by_the_zoom_lens_alone_is_used(originals, tmp_path):
    for number, frame in enumerate(originals[:4]):
        retag(frame, tmp_path / f"DJI_000{number}_Z.JPG")
    assert len(read_flight(tmp_path).frames) == 4


def test_the_original_outlives_its_copies(flown, originals):
    copies = ["DJI_0000.JPG", "a.jpg", "DJI_0009.JPG", "backup/DJI_0004.JPG"]
    for frame, name in zip(originals, copies, strict=False):
        retag(frame, flown / name)
    resave(originals[4], flown / "b.jpg")
    resave(originals[5], flown / "c.jpg", xmp=None)
    resave(originals[6], flown / "small/DJI_0007.JPG", size=(960, 640))
    (flown / "d.jpg").write_bytes(originals[7].read_bytes()[:90_000])
    words = dict.fromkeys([*copies, "b.jpg", "c.jpg"], "copy")
    check(flown, originals, words | {"small/DJI_0007.JPG": "thumbnail", "d.jpg": "cut short"})


def test_a_whole_copy_stands_in_for_a_damaged_original(flown, originals):
    retag(originals[3], flown / "again/DJI_0004.JPG")
    (flown / "DJI_0004.JPG").write_bytes(originals[3].read_bytes()[:90_000])
    flight = read_flight(flown)
    assert flight.frames[3].name == "again/DJI_0004.JPG"
    assert describe(flight.skipped) == " Skipped DJI_0004.JPG: it is damaged or cut short."


def test_another_picture_with_the_same_tags_is_no_copy(flown, originals):
    with Image.open(originals[0]) as tagged, Image.open(originals[1]) as image:
        image.save(flown / "next.jpg", exif=tagged.getexif(), xmp=tagged.info["xmp"])
    assert not read_flight(flown).skipped


def test_shots_on_the_ground_of_the_horizon_and_far_away(flown, originals):
    retag(originals[9], flown / "lawn.jpg", (b'RelativeAltitude="+15', b'RelativeAltitude="+00'))
    with Image.open(originals[11]) as image:
        xmp = image.info["xmp"].replace(b'GimbalPitchDegree="', b'GimbalPitchDegree="-5" Was="')
        image.save(flown / "view.jpg", exif=image.getexif(), xmp=xmp)
    earlier = (b"2024:08:14 10", b"2024:08:14 09")
    retag(originals[12], flown / "0.jpg", (b'Longitude="+146.', b'Longitude="-046.'), earlier)
    flight = check(flown, originals, {"lawn.jpg": "ground", "view.jpg": "horizon", "0.jpg": "from the rest"})
    assert flight.epsg == 32755


def test_last_weeks_flight_and_another_site(flown, originals):
    for frame in originals[:8]:
        retag(frame, flown / "old" / frame.name, (b"2024:08:14", b"2024:08:07"))
        retag(frame, flown / "far" / frame.name, (b"2024:08:14", b"2024:08:13"), (b'="-19.5', b'="-19.6'))
    words = {f"old/{frame.name}": "another day" for frame in originals[:8]}
    flight = check(flown, originals, words | {f"far/{frame.name}": "from the rest" for frame in originals[:8]})
    assert "Only the largest site" in flight.warnings[0]
    assert "8 frames of 2024-08-07 were left out. Those used are of 2024-08-14" in flight.warnings[1]
    assert all(skipped.name in describe(flight.skipped) for skipped in flight.skipped)


@pytest.mark.parametrize(
    ("later", "after_s", "dropped"),
    [
        (slice(0, 20), 3600, []),  # flown again after a poor check
        (slice(5, 9), DAY_S, []),  # a hole filled next morning
        (slice(20, 40), 7 * DAY_S, []),  # the next block
        (slice(0, 19), DAY_S, range(20)),  # flown again next day
        (slice(6, 30), DAY_S, []),  # finished next day, from well back
        (slice(0, 16), 7 * DAY_S, range(20)),  # only its end is left, and that is in the later frames too
        (slice(8, 30), 7 * DAY_S, range(8, 20)),  # finished after a week of rain
        (slice(5, 9), 7 * DAY_S, range(20, 24)),
    ],
)
def test_which_of_two_visits_counts(card, later, after_s, dropped):
    line = [replace(frame, time_s=1e9 + number) for number, frame in enumerate(card(*map(str, range(40))))]
    frames = line[:20] + [replace(frame, time_s=frame.time_s + after_s) for frame in line[later]]
    assert np.flatnonzero(of_another_day(frames)).tolist() == list(dropped)


@pytest.mark.parametrize(("lines", "dropped"), [((0.5, 1.5, 2.5), 30), ((3, 4), 0)])
def test_lines_between_the_old_ones_are_the_same_ground_and_those_beside_are_not(card, lines, dropped):
    def flight(lines, time_s):
        return [replace(frame, lon=115.46 + 3e-4 * at, time_s=time_s) for at in lines for frame in card(*"0123456789")]

    assert of_another_day(flight((0, 1, 2), 1e9) + flight(lines, 1e9 + 7 * DAY_S)).sum() == dropped


def test_many_frames_at_one_stale_position_do_not_displace_the_flight(card):
    frames = card(*"abcde")
    assert elsewhere([replace(frames[0], lat=21.0)] * 30 + frames).tolist() == [True] * 30 + [False] * 5


@pytest.mark.parametrize(
    ("heights_m", "still", "ground"),
    [([0, 0.1, 3, 20, 20, 20], 3, [0, 1]), ([6, 3, 1, -1, -3, -6], 0, []), ([20, 0.2, 0, 0.3, 0, 0.1], 0, [])],
)
def test_a_take_off_is_told_from_a_survey_level_with_it(card, heights_m, still, ground):
    frames = card(*"abcdef")
    frames[:still] = [frames[0]] * still
    frames = [replace(frame, above_takeoff_m=height_m) for frame, height_m in zip(frames, heights_m, strict=True)]
    assert np.flatnonzero(on_the_ground(frames)).tolist() == ground


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege")
def test_links_are_followed_once(originals, flown, tmp_path):
    (folder := tmp_path / "links").mkdir()
    for name, target in {"a": flown, "b": flown, "loop": folder, "up": tmp_path, "gone.jpg": tmp_path / "x"}.items():
        (folder / name).symlink_to(target)
    (folder / "battery 2").symlink_to(tmp_path / "unplugged")
    (folder / "last.jpg").symlink_to(originals[8])
    flight = read_flight(folder)
    assert [frame.name for frame in flight.frames] == [*(f"a/{frame.name}" for frame in originals[:8]), "last.jpg"]
    assert [skipped.name for skipped in flight.skipped] == ["battery 2/", "gone.jpg"]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("size", "used"), [((14204, 10652), True), ((15000, 11000), False), ((60000, 60000), False)])
def test_the_limit_of_pixels_is_read_from_the_header(flown, originals, size, used):
    retag(originals[8], flown / "large.jpg", (struct.pack(">BHH", 8, 1067, 1600), struct.pack(">BHH", 8, *size[::-1])))
    reasons = [skipped.reason for skipped in read_flight(flown).skipped]
    assert reasons == ([] if used else ["it has over 160 megapixels, which is the limit"])


def test_too_many_frames_are_refused_unopened(flown, monkeypatch):
    monkeypatch.setattr("uavmap.frames.card.MOST_FRAMES", 7)
    with pytest.raises(InputError, match="over 7 images"):
        read_flight(flown, read=pytest.fail)


@pytest.mark.parametrize(("step_deg", "refused"), [(0.0005, False), (0.002, True)])
def test_the_limit_of_extent(tmp_path, step_deg, refused):
    for number in range(20):
        Image.new("RGB", (480, 8), (12 * number, 0, 0)).save(tmp_path / f"f{number}.jpg")
    rows = [f"f{number}.jpg,{10 + number * step_deg},{1 + number * step_deg}" for number in range(20)]
    (tmp_path / "geo.csv").write_text("\n".join(["name,lon,lat", *rows]))
    if refused:
        with pytest.raises(InputError, match=r"4\.2 by 4\.2 km.*limits are 1,000 ha"):
            read_flight(tmp_path, tmp_path / "geo.csv")
    else:
        assert len(read_flight(tmp_path, tmp_path / "geo.csv").frames) == 20
