"""Leaves out the small kana that give the reading of the kanji beside them."""

import re

from yomitori.ml.page.layout import Layout
from yomitori.results import Line

KANA = re.compile("[ぁ-ゖァ-ー]")
KANJI = re.compile("[々㐀-鿿]")
LARGEST = 0.66  # of the thickness of the line that they gloss; half is usual


def without_furigana(lines: list[Line]) -> list[Line]:
    if not lines:
        return []
    layout = Layout(lines)
    return [line for index, line in enumerate(lines) if not _is_furigana(index, lines, layout)]


def _is_furigana(index: int, lines: list[Line], layout: Layout) -> bool:
    text = lines[index].text.replace(" ", "")
    # Print so small is often misread, so a doubtful line need not be all kana.
    if len(KANA.findall(text)) < len(text) * (0.9 if lines[index].confidence > 0.5 else 0.6):
        return False
    for vertical, view in layout.views.items():
        if len(text) > 1 and layout.vertical[index] != vertical:
            continue
        base = view.beside(index, 1, reach=0.4)
        if base is None or layout.vertical[base] != vertical:
            continue
        small, large = view.boxes[index], view.boxes[base]
        if small.thickness < LARGEST * large.thickness:
            # Characters are taken to be evenly spaced, give or take one.
            step = large.length / len(lines[base].text)
            first, last = (small.start - large.start) / step, (small.end - large.start) / step
            glossed = lines[base].text[max(round(first - 0.3), 0) : round(last + 0.3)]
            if len(text) <= 4 * len(KANJI.findall(glossed)) + 1 and KANJI.search(glossed):
                return True
    return False
