"""The reader: one trunk, with a sliding-window head and a sequence head."""
