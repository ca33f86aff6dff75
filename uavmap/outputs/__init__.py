"""The output files: a table, a GeoPackage, rasters and a map."""
