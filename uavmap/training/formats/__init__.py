"""Readers and a writer for the formats that labelled sets come in."""
