from dataclasses import replace

import geopandas
import pyproj
import pytest
import shapely

from uavmap.prescription.shapefile import write_shapefile


@pytest.mark.parametrize("epsg", [32649, 32749, 32617, 32719])
def test_each_tree_finds_its_rate_by_longitude_and_latitude(plot, tmp_path, epsg):
    site = plot([[0, 1, 9], [5, 9, 9]], turn_deg=25)
    site.epsg = epsg
    path = write_shapefile(site.prescribe(rate_l_ha=15), tmp_path / "bloom!")
    written = geopandas.read_file(path.parent.rename(tmp_path / "plain") / path.name)
    assert (written.crs.to_epsg(), list(written.columns), written.has_z.any()) == (4326, ["RATE", "geometry"], False)
    lon, lat = pyproj.Transformer.from_crs(epsg, 4326, always_xy=True).transform(*site.orchard.xy_m.T)
    rates = [written.RATE[written.contains(point)].item() for point in shapely.points(lon, lat)]
    assert rates == [0, 7.5, 15, 11.25, 15, 15]


def test_a_file_that_reads_back_wrong_is_an_error(plot, tmp_path):
    right = plot([9]).prescribe()
    with pytest.raises(OSError, match=r"holds 2\.0 L, not 3\.0 L"):
        write_shapefile(replace(right, totals=replace(right.totals, mix_l=3.0)), tmp_path)
