"""The page generator: blocks of text are typeset, placed on a sheet among pictures and ornaments, and photographed."""
