"""Wording a roll: what was understood and every total first, and every die in the working."""

from collections.abc import Iterator, Sequence

from rules.core.report import Report
from rules.core.throws import Dice
from rules.dice.expressions import Expression, Negative, Operation, Pool, Request, Roll
from rules.dice.parsing import parse
from rules.dice.rolling import Result, Thrown, roll

_FUDGE_FACES = {1: "[-]", 2: "[ ]", 3: "[+]"}
_MARKS = {True: " ✓", False: " ✗", None: ""}
_VERDICTS = {True: ", a success", False: ", a failure", None: ""}
_NO_DICE = ("No dice were thrown. A die is written d20, and repeats 6#4d6.",)


def roll_report(text: str, dice: Dice, who: str) -> Report:
    """Parse, roll and word the text of `/roll`."""
    request = parse(text)
    return word(request, roll(request, dice), who)


def word(request: Request, rolled: Sequence[Sequence[Result]], who: str) -> Report:
    """The report of a request, from what `roll` gave for it."""
    comment = (f"“{request.comment}”",) if request.comment else ()
    notes = () if request.dice else _NO_DICE
    if len(rolled) == 1 and len(rolled[0]) == 1:
        only, result = request.rolls[0], rolled[0][0]
        headline = f"{who} rolls {only.notation}: {result.total}{_VERDICTS[result.success]}."
        return Report(headline, comment, (_working(only, result),), notes)
    pairs = list(zip(request.rolls, rolled, strict=True))
    lines = [_totals(each, results) for each, results in pairs]
    working = tuple(_working(each, result) for each, results in pairs for result in results)
    if len(lines) == 1:
        return Report(f"{who} rolls {lines[0]}.", comment, working, notes)
    return Report(" ".join((f"{who} rolls:", *comment)), tuple(lines), working, notes)


def _totals(roll: Roll, results: Sequence[Result]) -> str:
    """`1d100 ≤ 45, 3 times: 37 ✓, 88 ✗, 2 ✓ (2 of 3)`."""
    totals = ", ".join(f"{result.total}{_MARKS[result.success]}" for result in results)
    if roll.repeats == 1:
        return f"{roll.notation}: {totals}"
    tally = f" ({sum(bool(result.success) for result in results)} of {roll.repeats})" if roll.goal else ""
    return f"{roll.notation}, {roll.repeats} times: {totals}{tally}"


def _working(roll: Roll, result: Result) -> str:
    """`1d20 [12] + 5 = 17 against 15`."""
    thrown = iter(result.thrown)
    working = f"{_shown(roll.expression, thrown)} = {result.total}"
    if not roll.goal:
        return working
    target = _shown(roll.goal.target, thrown)
    return f"{working} against {target}" + ("" if target == str(result.target) else f" = {result.target}")


def _shown(expression: Expression, thrown: Iterator[Thrown]) -> str:
    if isinstance(expression, int):
        return str(expression)
    if isinstance(expression, Pool):
        kept, dropped = next(thrown)
        shown = f"{expression!s} {_faces(expression, kept)}"
        return f"{shown} (dropped {_faces(expression, dropped)})" if dropped else shown
    if isinstance(expression, Operation):
        return f"{_shown(expression.left, thrown)} {expression.sign} {_shown(expression.right, thrown)}"
    inner = _shown(expression.inner, thrown)
    return f"-{inner}" if isinstance(expression, Negative) else f"({inner})"


def _faces(pool: Pool, faces: Sequence[int]) -> str:
    if pool.fudge:
        return "".join([_FUDGE_FACES[face] for face in faces])
    if pool.explodes:
        return f"[{', '.join([f'{face}!' if face == pool.sides else str(face) for face in faces])}]"
    return f"[{', '.join(map(str, faces))}]"
