"""The tables that Freecell Solver and Solvitaire print, rewritten as a board typed in rows."""

import re

from faceup.formats.words import Line

_PLACE = re.compile(r"\S+")
_COLUMN_RULER = re.compile(r"\s*--(?:\s+--){3,}\s*")
_CELL_RULER = re.compile(r"\s*---(?:\s+---)*\s*")
_FOUNDATIONS = re.compile(r"(?:[CDHS]-\w{1,2} +){3}[CDHS]-\w{1,2}")
_SECTION = re.compile(r"\s*--- (Foundations|Cells|Tableau Piles|Reserve|Hole Card) -+\s*")
_SQUEEZED = re.compile(r" ?(?:--|\w+) \S")
_WIDEST = 200
_HEADINGS = {
    "Foundations": "Foundations:",
    "Cells": "Freecells:",
    "Reserve": "Reserve:",
    "Hole Card": "Hole:",
}


def rows_of_printout(lines: list[Line]) -> list[Line] | None:
    """The lines with headings added and gaps marked, or None if they are not such a table."""
    for index, line in enumerate(lines):
        if _SECTION.fullmatch(line.text):
            return _from_solvitaire(lines[index:])
        if _COLUMN_RULER.fullmatch(line.text):
            rows = [row for row in lines[index + 1 :] if row.text]
            header = _from_freecell_solver(lines[:index])
            if header != lines[:index] or any(row.text.strip("-._ \t") for row in rows):
                return header + [_under(line, row) for row in rows or [line]]
            break  # it was only a row of gaps
    return None


def _from_freecell_solver(header: list[Line]) -> list[Line]:
    """Cells stand four to a line above `---` marks, and the foundations end the first line."""
    rewritten: list[Line] = []
    above: list[Line] = []
    for line in header:
        if _CELL_RULER.fullmatch(line.text):
            held = _under(line, above.pop() if above else Line(line.number, ""))
            rewritten.append(Line(held.number, f"Freecells: {held.text}"))
            continue
        rewritten += above
        above = [line]
        if ":" not in line.text and (home := _FOUNDATIONS.search(line.text)):
            rewritten.append(Line(line.number, f"Foundations: {home[0]}"))
            above = [Line(line.number, line.text.replace(home[0], ""))]
    return rewritten + above


def _from_solvitaire(lines: list[Line]) -> list[Line]:
    """Each section has a title and tabs between its piles, and `[]` is an empty pile."""
    rewritten: list[Line] = []
    heading, first_row = None, None
    for line in lines:
        if section := _SECTION.fullmatch(line.text):
            heading, first_row = _HEADINGS.get(section[1]), None
            if section[1] == "Foundations":
                rewritten.append(Line(line.number, "Foundations:"))
            continue
        if not line.text:
            break
        row = Line(line.number, line.text.expandtabs().replace("[]", "--"))
        first_row = first_row or row
        rewritten.append(
            Line(row.number, f"{heading} {row.text}") if heading else _under(first_row, row)
        )
    return rewritten


def _under(ruler: Line, row: Line) -> Line:
    """Put a dash in each of the ruler's places that has nothing under it.

    A row whose spacing was lost in pasting is left as it is, because its gaps are unknown.
    """
    starts = {word.start(): word[0] for word in _PLACE.finditer(row.text)}
    ends = {start + len(word): word for start, word in starts.items()}
    places = _PLACE.finditer(ruler.text, 0, _WIDEST)
    found = [starts.get(place.start()) or ends.get(place.end()) for place in places]
    if sum(map(bool, found)) < len(starts) or _SQUEEZED.match(ruler.text):
        return row
    return Line(row.number, " ".join(word or "-" for word in found))
