"""The price lists, read from `goods.toml`."""

import tomllib
from decimal import Decimal
from importlib.resources import files

GOODS: dict[str, dict[str, int | Decimal]] = tomllib.loads(
    (files("rules.lonewolf.tables") / "goods.toml").read_text(encoding="utf-8"), parse_float=Decimal
)
"""Each list's goods, and their prices in Gold Crowns."""

DAYS_FOOD = "Day's food"
DAYS_FOOD_CROWNS = Decimal("0.5")
"""Ruling: the price of a loaf and a piece of cheese."""
