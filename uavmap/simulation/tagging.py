"""Write a frame as a DJI drone would: a JPEG with EXIF and XMP."""

import io
from datetime import datetime, timedelta

import numpy as np
from PIL import Image
from PIL.ExifTags import GPS, IFD, Base

from uavmap.frames.metadata import FULL_FRAME_DIAGONAL_MM, RTK_FIXED
from uavmap.simulation.planting import lon_lat
from uavmap.simulation.scene import Scene
from uavmap.simulation.survey import RTK_ERROR_M, Shot

GENERATOR = "uavmap simulate"
START = datetime(2024, 8, 14, 10, 30)
GROUND_ALTITUDE_M = 64.0
SENSOR_DIAGONAL_MM = 15.86
XMP = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
 <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
  <rdf:Description rdf:about="DJI Meta Data" xmlns:drone-dji="http://www.dji.com/drone-dji/1.0/"{}/>
 </rdf:RDF>
</x:xmpmeta>
<?xpacket end="w"?>"""


def tagged_jpeg(image: np.ndarray, scene: Scene, shot: Shot) -> bytes:
    xyz_m = shot.view.xyz_m + shot.gps_error_m
    (lon,), (lat,) = lon_lat(scene, xyz_m[None])
    position = (float(lon), float(lat), float(GROUND_ALTITUDE_M + xyz_m[2]))
    attributes = "".join(f'\n   drone-dji:{name}="{value}"' for name, value in _xmp(scene, shot, *position).items())
    file = io.BytesIO()
    exif, xmp = _exif(scene, shot, *position), XMP.format(attributes).encode()
    Image.fromarray(image).save(file, "JPEG", quality=scene.quality, optimize=True, exif=exif, xmp=xmp)
    return file.getvalue()


def _exif(scene: Scene, shot: Shot, lon: float, lat: float, altitude_m: float) -> Image.Exif:
    exif = Image.Exif()
    exif.update({Base.Make: "DJI", Base.Model: "Simulated", Base.Software: GENERATOR, Base.Orientation: 1})
    exif[IFD.Exif] = {
        Base.DateTimeOriginal: f"{START + timedelta(seconds=shot.time_s):%Y:%m:%d %H:%M:%S}",
        Base.ExposureTime: max(scene.blur_m / float(np.linalg.norm(shot.velocity_m_s)), 1 / 8000),
        Base.FocalLength: round(scene.focal_mm * SENSOR_DIAGONAL_MM / FULL_FRAME_DIAGONAL_MM, 2),
        Base.FocalLengthIn35mmFilm: round(scene.focal_mm),
        Base.ExifImageWidth: shot.view.lens.width_px,
        Base.ExifImageHeight: shot.view.lens.height_px,
    }
    exif[IFD.GPSInfo] = {
        GPS.GPSVersionID: bytes([2, 3, 0, 0]),
        GPS.GPSLatitudeRef: "S" if lat < 0 else "N",
        GPS.GPSLatitude: _sexagesimal(lat),
        GPS.GPSLongitudeRef: "W" if lon < 0 else "E",
        GPS.GPSLongitude: _sexagesimal(lon),
        GPS.GPSAltitudeRef: bytes([altitude_m < 0]),
        GPS.GPSAltitude: round(abs(altitude_m), 3),
    }
    return exif


def _sexagesimal(degrees: float) -> tuple[float, float, float]:
    minutes, seconds = divmod(round(abs(degrees) * 3600, 4), 60)
    return *divmod(minutes, 60), round(seconds, 4)


def _xmp(scene: Scene, shot: Shot, lon: float, lat: float, altitude_m: float) -> dict[str, object]:
    lens = shot.view.lens
    tags: dict[str, object] = {
        "GpsLatitude": f"{lat:+.9f}",
        "GpsLongitude": f"{lon:+.9f}",
        "AbsoluteAltitude": f"{altitude_m:+.3f}",
        "RelativeAltitude": f"{shot.view.xyz_m[2] - scene.takeoff_m + shot.barometer_error_m:+.2f}",
        "FlightXSpeed": f"{shot.velocity_m_s[1]:+.1f}",
        "FlightYSpeed": f"{shot.velocity_m_s[0]:+.1f}",
        "FlightZSpeed": "+0.0",
    }
    if scene.attitude != "absent":
        yaw, pitch, roll = (shot.angles_deg + shot.angle_errors_deg + 180) % 360 - 180
        tags |= {
            "GimbalYawDegree": f"{0 if scene.attitude == 'zero-yaw' else yaw:+.2f}",
            "GimbalPitchDegree": f"{pitch:+.2f}",
            "GimbalRollDegree": f"{roll:+.2f}",
            "FlightYawDegree": f"{yaw:+.2f}",
        }
    if scene.rtk:
        centre_px = (lens.cx_px - lens.width_px / 2, lens.cy_px - lens.height_px / 2)
        calibration = (lens.focal_px, lens.focal_px, *centre_px, lens.k1, lens.k2, 0, 0, 0)
        tags |= dict(zip(("RtkStdLon", "RtkStdLat", "RtkStdHgt"), RTK_ERROR_M, strict=True))
        tags |= {
            "RtkFlag": RTK_FIXED,
            "DewarpFlag": 0,
            "DewarpData": f"{START:%Y-%m-%d};" + ",".join(f"{value:.6f}" for value in calibration),
            "CalibratedOpticalCenterX": lens.width_px / 2,
            "CalibratedOpticalCenterY": lens.height_px / 2,
        }
    return tags
