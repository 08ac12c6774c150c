"""The line generator: phrases are typeset, framed as a crop, painted and photographed.

Columns are drawn transposed, as the reader's strips are, so x always runs along the line.
"""
