"""Yomitori."""
