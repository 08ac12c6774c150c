"""Many files -> their exports: in order, on every core or a cluster, and resumable.

inputs (files) -> jobs (pages) -> workers -> journal -> outputs; `run` ties them together.
"""
