"""Fruit counts per tree from front and back photos taken on the ground, by the method of CitDet."""
