"""The detector, which finds the rows and columns of text on a page."""
