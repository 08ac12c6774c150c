"""Pixels to readings, a file per stage."""
