"""The six currencies. All money is counted in twentieths of a Gold Crown, in which each coin is a whole number."""

import re
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from typing import Annotated, Self

from pydantic import Field

from rules.core.errors import NotUnderstood, OverLimit, quote
from rules.core.frozen import Frozen
from rules.core.names import find, fold

CROWN = 20
MOST_CROWNS = 10**9


class Currency(StrEnum):
    CROWN = "Gold Crown"
    LUNE = "Lune"
    AIN = "Ain"
    NOBLE = "Noble"
    KIKA = "Kika"
    TELC = "Telc"


WORTH = {
    Currency.CROWN: CROWN,
    Currency.LUNE: CROWN // 4,
    Currency.AIN: CROWN,
    Currency.NOBLE: CROWN,
    Currency.KIKA: CROWN // 10,
    Currency.TELC: CROWN,
}

_NAMES = {
    Currency.CROWN: "gc, gold, crown, crowns, gold crown, gold crowns",
    Currency.LUNE: "l, lune, lunes, silver lune, silver lunes",
    Currency.AIN: "a, ain, ains",
    Currency.NOBLE: "n, noble, nobles",
    Currency.KIKA: "k, kika, kikas",
    Currency.TELC: "t, telc, telcs",
}
SPELLINGS = {name: currency for currency, names in _NAMES.items() for name in names.split(", ")}

_Held = Annotated[int, Field(ge=0, le=MOST_CROWNS * CROWN)]


class Purse(Frozen):
    """What is held of each currency, in twentieths of a Crown."""

    crown: _Held = 0
    lune: _Held = 0
    ain: _Held = 0
    noble: _Held = 0
    kika: _Held = 0
    telc: _Held = 0

    def __getitem__(self, currency: Currency) -> int:
        held: int = getattr(self, currency.name.lower())
        return held

    def __str__(self) -> str:
        return ", ".join(say_money(self[currency], currency) for currency in Currency if self[currency]) or "0 GC"

    @property
    def worth(self) -> int:
        return sum(self[currency] for currency in Currency)

    def plus(self, twentieths: int, currency: Currency = Currency.CROWN) -> Self:
        held = self[currency] + twentieths
        if held > MOST_CROWNS * CROWN:
            raise OverLimit(f"A sum of money can be worth {MOST_CROWNS:,} GC at most.")
        return self.but(**{currency.name.lower(): held})

    def less(self, twentieths: int, currency: Currency = Currency.CROWN) -> Self:
        """The purse after paying a sum that it can afford: in that currency while it lasts, then in the others."""
        purse = self
        for coin in (currency, *Currency):
            taken = min(twentieths, purse[coin])
            purse, twentieths = purse.plus(-taken, coin), twentieths - taken
        return purse


def crowns(price: float | Decimal) -> int:
    """A listed price, in twentieths."""
    return int(price * CROWN)


def say_money(twentieths: int, currency: Currency = Currency.CROWN) -> str:
    """`11.75 GC`, `8 Lune`. The figure is exact."""
    coins = Decimal(twentieths) / WORTH[currency]
    plural = "s" if currency is Currency.NOBLE and coins != 1 else ""
    return f"{coins:,f} {'GC' if currency is Currency.CROWN else currency}{plural}"


def find_currency(typed: str) -> Currency:
    return SPELLINGS.get(fold(typed)) or find(typed, Currency, "currency")


VULGAR = str.maketrans({"¼": " 1/4", "½": " 1/2", "¾": " 3/4"})
_SUM = re.compile(
    r"(?:(?:(?P<whole>\d{1,10}) )?(?P<part>\d{1,3}/[1-9]\d{0,2})|(?P<figure>\d{1,10}(?:\.\d{1,4})?|\.\d{1,4}))"
    rf" ?(?P<coin>{'|'.join(sorted(SPELLINGS, key=len, reverse=True))}|$)(?![a-z]),? ?(?:and )?",
    re.ASCII,
)


def read_money(text: str) -> Purse:
    """The coins in `3 gc`, `1 1/2`, `0.25` or `2 gc 3 lune`. A bare number is in Gold Crowns."""
    words = " ".join(re.sub(r"(?<=\d),(?=\d{3}\b)", "", text.translate(VULGAR)).casefold().rstrip(". ").split())
    coins, at = Purse(), 0
    while at < len(words) or not at:
        found = _SUM.match(words, at)
        if not found or (at and not found["coin"]):
            raise NotUnderstood(f"I can't read {quote(text)} as money. Try 3 gc, 1.5 gc, 8 lune or 2 gc 5 kika.")
        currency = SPELLINGS[found["coin"] or "gc"]
        twentieths = (int(found["whole"] or 0) + Fraction(found["part"] or found["figure"])) * WORTH[currency]
        if twentieths.denominator != 1:
            raise NotUnderstood(f"No coins make {quote(text)}. Money goes in twentieths of a Crown, such as 0.05 gc.")
        coins, at = coins.plus(int(twentieths), currency), found.end()
    return coins
