"""Reading dice notation.

    request     roll {";" roll} [comment]
    roll        [number "#"] sum [comparison sum]
    sum         product {("+" | "-") product}
    product     signed {("×" | "/") signed}
    signed      {"+" | "-"} (number | pool | "(" sum ")")
    pool        [number] "d" (number | "%" | "F") ["!"] [selection]

A comment follows `#`, or a space where it cannot be mistaken for more of the roll.
"""

import re
from functools import lru_cache
from string import ascii_lowercase, ascii_uppercase

from rules.core.errors import NotUnderstood, OverLimit, quote
from rules.core.names import printable
from rules.dice.expressions import (
    COMPARISONS,
    DEEPEST_BRACKETS,
    FUDGE_SIDES,
    LARGEST_NUMBER,
    LONGEST_TEXT,
    MOST_DICE,
    MOST_ROLLS,
    MOST_SIDES,
    Brackets,
    Expression,
    Goal,
    Negative,
    Operation,
    Pool,
    Request,
    Roll,
    Selection,
)

EXAMPLES = "Try 2d6+3, 4dF+1, 4d6kh3, 3d6!, d100<=45, 6#4d6k3 or 1d8+2; 2d6 # comment"

# One character for one, so that a place in the plain text is the same place in what was typed.
_WIDE = {chr(code + 0xFEE0): chr(code).lower() for code in range(ord("!"), ord("~") + 1)}
_PLAIN = str.maketrans(
    _WIDE | dict.fromkeys("−–—‐‑", "-") | dict(zip(ascii_uppercase, ascii_lowercase, strict=True)) | {"÷": "/"}
)
_SIGNS = {"*": "×", "x": "×", "//": "/", "<=": "≤", "=<": "≤", ">=": "≥", "=>": "≥", "==": "=", "!=": "≠", "<>": "≠"}
_SELECTIONS = {"k": "kh", "d": "dl"}

_EXPLODES = r"!(?!=)"
_TOKEN = re.compile(
    rf"""[ ]?(?:
      (?P<pool>(?P<count>[0-9]*) d (?P<sides>[0-9]+|%|f) (?P<explodes>{_EXPLODES})?
        (?:(?P<selection>[kd][hl](?![a-wyz])|[kd](?=[0-9])) (?P<selected>[0-9]*)
           (?(explodes)|(?P<explodes_last>{_EXPLODES})?))?)
    | (?P<number>[0-9]+)
    | (?P<sign>//|[<>=!]=|=[<>]|<>|<(?![@\#:])|[-+*×/()>=≤≥≠;]|x(?=[-+ ]*(?:[0-9(]|d[0-9%f])))
    )""",
    re.VERBOSE,
)
_MORE_ROLL = re.compile(
    r"""^[!%^)]                                 # a stray sign
    | ^(?!<[@\#])[\W_]*[\d¼-¾²³¹]               # a number before any word, unless it is a mention
    | ^(?:[kd][hl]|(?:[kd][hl]?|[er])[ ]?\d+)\b # a selection, or another bot's option, set off by a space
    | (?<![^\W\d])d(?:\d|%|f\b)                 # dice
    | (?:[+*×]|(?<!\w)[-/])[ ]?\d               # a modifier
    | [<>=≤≥≠][ ]?\d                            # a goal""",
    re.VERBOSE,
)


@lru_cache(maxsize=1024)
def parse(text: str) -> Request:
    """What the text asks for, or `NotUnderstood` or `OverLimit`."""
    if len(text) > LONGEST_TEXT:
        raise OverLimit(f"A roll can be {LONGEST_TEXT} characters at most, and that is {len(text):,}.")
    text = " ".join(printable(text).split())
    if not text:
        raise NotUnderstood(f"There is nothing to roll. {EXAMPLES}")
    return _Parser(text).request()


class _Parser:
    """A method for each line of the grammar, looking one token ahead."""

    def __init__(self, text: str) -> None:
        self._typed = text
        self._plain = text.lower() if text.isascii() else text.translate(_PLAIN)
        self._depth = 0
        self._dice = 0
        self._repeats = 1
        self._look(0)

    def _look(self, at: int) -> None:
        self._at = at
        self._token = _TOKEN.match(self._plain, at)
        sign = (self._token and self._token["sign"]) or ""
        self._sign = _SIGNS.get(sign, sign)

    def _take(self) -> str:
        sign = self._sign
        self._look(self._token.end() if self._token else self._at)
        return sign

    def request(self) -> Request:
        rolls = [self._roll()]
        while self._sign == ";":
            self._take()
            if self._plain[self._at :].lstrip()[:1] not in ("", "#"):
                rolls.append(self._roll())
        comment = self._comment()
        if sum(roll.repeats for roll in rolls) > MOST_ROLLS:
            raise OverLimit(f"One command can make {MOST_ROLLS} rolls at most, counting every repeat.")
        if self._dice > MOST_DICE:
            raise OverLimit(f"One command can throw {MOST_DICE:,} dice at most, counting every repeat.")
        return Request(tuple(rolls), comment, self._dice)

    def _roll(self) -> Roll:
        self._repeats = 1
        if self._token and self._token["number"] and self._plain.startswith("#", self._token.end()):
            self._repeats = int(self._token["number"])
            if not self._repeats:
                raise NotUnderstood(f"{quote(self._typed)} repeats a roll no times. Try 6#4d6k3")
            self._look(self._token.end() + 1)
        expression = self._sum()
        if self._sign not in COMPARISONS:
            return Roll(expression, None, self._repeats, str(expression))
        goal = Goal(self._take(), self._sum())
        return Roll(expression, goal, self._repeats, f"{expression} {goal.sign} {goal.target}")

    def _sum(self) -> Expression:
        expression = self._product()
        while self._sign in ("+", "-"):
            expression = Operation(expression, self._take(), self._product())
        return expression

    def _product(self) -> Expression:
        expression = self._signed()
        while self._sign in ("×", "/"):
            expression = Operation(expression, self._take(), self._signed())
            if expression.sign == "/" and expression.right == 0:
                raise NotUnderstood(f"{quote(self._typed)} divides by zero. Try 1d6/2")
        return expression

    def _signed(self) -> Expression:
        negative = False
        while self._sign in ("+", "-"):
            negative ^= self._take() == "-"
        term: Expression
        if self._sign == "(":
            term = self._brackets()
        elif self._token and not self._sign:
            term = self._pool(self._token) if self._token["pool"] else _number(self._token["number"])
            self._take()
        else:
            raise self._unclear()
        return Negative(term) if negative else term

    def _brackets(self) -> Brackets:
        self._depth += 1
        if self._depth > DEEPEST_BRACKETS:
            raise OverLimit(f"Brackets can go {DEEPEST_BRACKETS} deep at most.")
        self._take()
        inner = self._sum()
        if self._at == len(self._plain):
            raise NotUnderstood(f"A bracket in {quote(self._typed)} is never closed. Try (2d6+3)x2")
        if self._sign != ")":
            raise self._unclear()
        self._take()
        self._depth -= 1
        return Brackets(inner)

    def _pool(self, token: re.Match[str]) -> Pool:
        sides, kind = token["sides"], token["selection"]
        pool = Pool(
            int(token["count"] or 1),
            FUDGE_SIDES if sides == "f" else 100 if sides == "%" else int(sides),
            sides == "f",
            bool(token["explodes"] or token["explodes_last"]),
            Selection(_SELECTIONS.get(kind, kind), int(token["selected"] or 1)) if kind else None,
        )
        if pool.sides > MOST_SIDES:
            raise OverLimit(f"A die can have {MOST_SIDES:,} sides at most.")
        if fault := _fault(pool):
            raise NotUnderstood(f"{quote(self._typed[token.start() : token.end()])} {fault}")
        self._dice += pool.count * self._repeats
        return pool

    def _comment(self) -> str:
        rest, typed = self._plain[self._at :].lstrip(), self._typed[self._at :].lstrip()
        if not rest or rest[0] == "#":
            return typed[1:].lstrip()
        if self._plain[self._at] != " " or not self._dice:
            raise self._unclear()
        if self._sign not in ("", "(") or _MORE_ROLL.search(rest):
            raise NotUnderstood(
                f"I can't tell whether {quote(typed)} is part of the roll. If so, join it on, as in 4d6k3 or "
                "1d8+1d6+2. If it is a comment, put # before it."
            )
        return typed

    def _unclear(self) -> NotUnderstood:
        rest, before = self._typed[self._at :].strip(), self._typed[: self._at].strip()
        if not rest:
            return NotUnderstood(f"Dice or a number must follow {quote(_end_of(before))}. {EXAMPLES}")
        where = f" after {quote(_end_of(before))}" if before else " as dice"
        hint = "Numbers are whole: for one and a half times, try 2d6x3/2" if re.match(r"\.\d", rest) else EXAMPLES
        return NotUnderstood(f"I can't read {quote(rest)}{where}. {hint}")


def _end_of(text: str) -> str:
    return text if len(text) <= 40 else f"…{text[-39:]}"


def _number(digits: str) -> int:
    if (number := int(digits)) > LARGEST_NUMBER:
        raise OverLimit(f"A number in a roll can be {LARGEST_NUMBER:,} at most.")
    return number


def _fault(pool: Pool) -> str:
    """Why a pool cannot be thrown, to follow its notation."""
    if not pool.count:
        return "throws no dice. Try 1d6"
    if not pool.sides:
        return "is a die with no sides. Try d6, or d% for 1 to 100."
    if pool.explodes and pool.sides == 1:
        return "would explode for ever. Try 1d6!"
    if pool.explodes and pool.fudge:
        return "explodes, which Fudge dice do not. Try 4dF"
    if pool.selection and pool.selection.kept(pool.count) < 1:
        return "leaves no dice to count. Try 4d6k3 to keep three, or 4d6d1 to drop one."
    if pool.selection and pool.selection.count > pool.count and not pool.explodes:
        return "keeps more dice than it throws. Try 4d6k3"
    return ""
