"""Hand-printed Latin letters and digits: ink -> pieces -> glyphs -> EMNIST classifier -> words."""
