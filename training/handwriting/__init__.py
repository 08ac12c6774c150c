"""The glyph classifier's recipe: data sets, samples, the network, and lines pasted together from glyphs."""
