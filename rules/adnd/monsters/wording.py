"""A conversion as a card, as its working, and as JSON."""

from collections.abc import Iterator

from rules.adnd.lines.appearing import number_appearing
from rules.adnd.monsters.cells import HEADINGS, Cell
from rules.adnd.monsters.conversion import Conversion
from rules.adnd.statblocks.block import Block, Line
from rules.core.errors import quote
from rules.core.report import Card, Section
from rules.fudge.ladder import level_name

_FIGHT = (("attack", "odm"), ("dodge", "defense"), ("target", "ddm"))
_TRAITS = (
    ("mind", "morale"),
    ("speed", "aerial_dexterity"),
    ("mass", "potential", "max_ite"),
    ("anti_magic",),
    ("magic_resistance",),
    ("toxin_tolerance",),
    ("turning_resistance",),
)


def sheet_card(conversion: Conversion) -> Card:
    """The sheet, under any question and over what was assumed."""
    questions = tuple(question.text for question in conversion.questions)
    sections = (
        Section("Questions", questions),
        Section("In a fight", _rows(conversion, _FIGHT), tuple(_parts(conversion))),
        Section("Traits", (*_rows(conversion, _TRAITS), *conversion.notes)),
        Section("Assumed", small=tuple(f"• {assumption}" for assumption in conversion.assumptions)),
    )
    return Card(
        conversion.name, _subtitle(conversion.block), tuple(part for part in sections if part.lines or part.small)
    )


def _subtitle(block: Block) -> str:
    appearing = number_appearing(block)
    return f"FADAD monster · {appearing} appearing" if appearing != "1" else "FADAD monster"


def _rows(conversion: Conversion, rows: tuple[tuple[str, ...], ...]) -> tuple[str, ...]:
    shown = (" · ".join(_on_the_sheet(conversion, key) for key in row if key in conversion.cells) for row in rows)
    return tuple(filter(None, shown))


def _on_the_sheet(conversion: Conversion, key: str) -> str:
    shown, attacks = conversion.cells[key].shown, conversion.cells["attacks"].value
    if key == "attack" and attacks not in (0, 1):
        return f"{shown} ({attacks} attacks)"
    if key == "speed" and conversion.speeds and list(conversion.speeds) != ["walk"]:
        modes = (
            f"{mode} {'none' if level is None else level_name(level)}" for mode, level in conversion.speeds.items()
        )
        return f"Speed: {', '.join(modes)}"
    return shown


def _parts(conversion: Conversion) -> Iterator[str]:
    """What ODM and DDM add up."""
    values = conversion.values
    if values["odm"] is not None:
        mass = f", Mass {values['mass']:+}" if conversion.adds_mass else ""
        yield f"ODM: Strength {values['strength']:+}, Weaponry {values['weaponry']:+}{mass}"
    if values["ddm"] is not None:
        yield f"DDM: {conversion.cells['ddm'].how}"
    elif values["armor"] is not None:
        yield conversion.cells["armor"].shown


def working_card(conversion: Conversion) -> Card:
    """Each cell, with the words that it was read from and its section of FADAD."""
    cells = (conversion.cells[key] for key in HEADINGS if key in conversion.cells)
    sections = (
        Section("", (f"{cell.shown} · §{HEADINGS[cell.key].section}",), (_how(conversion, cell),)) for cell in cells
    )
    return Card(f"{conversion.name}: working", "By FADAD, Peter Mikelsons' conversion", tuple(sections))


def _read_from(block: Block, cell: Cell) -> dict[Line, str]:
    return {line: block.lines[line] for line in cell.lines if line in block.lines}


def _how(conversion: Conversion, cell: Cell) -> str:
    read = ", ".join(f"{line.label} {quote(words, 80)}" for line, words in _read_from(conversion.block, cell).items())
    return f"{read} → {cell.how}" if read else cell.how


def summary(conversion: Conversion) -> str:
    """One line, for a list of many."""
    if conversion.questions:
        return f"Needs its {' and '.join(question.line.label for question in conversion.questions)}"
    return " · ".join(conversion.cells[key].shown for key in ("attack", "odm", "ddm"))


def as_json(conversion: Conversion) -> dict[str, object]:
    """What `triskel convert --json` prints for one monster. Levels are numbers with Fair at 0."""
    block = conversion.block
    working = {
        key: {"section": HEADINGS[key].section, "read": _read_from(block, cell), "how": cell.how}
        for key in HEADINGS
        if (cell := conversion.cells.get(key))
    }
    return {
        "name": conversion.name,
        "appearing": number_appearing(block),
        "sheet": conversion.values | {"speeds": conversion.speeds, "notes": conversion.notes},
        "assumptions": conversion.assumptions,
        "questions": [question.text for question in conversion.questions],
        "working": working,
    }
