"""Those who have left a fight on their feet: the turned and the routed."""

from rules.core.durations import MINUTE
from rules.core.effects import Effect, adding, named, without
from rules.fudge.sheet import FudgeSheet

TURNED = Effect(name="Turned", left=10 * MINUTE, does="flees")
ROUTED = Effect(name="Routed", left=10 * MINUTE, does="flees or surrenders")


def fleeing(sheet: FudgeSheet) -> Effect | None:
    return named(sheet.effects, TURNED.name) or named(sheet.effects, ROUTED.name)


def put_to_flight(sheet: FudgeSheet, cause: Effect) -> FudgeSheet:
    return sheet.but(effects=adding(sheet.effects, cause))


def rallied(sheet: FudgeSheet, cause: Effect) -> FudgeSheet:
    return sheet.but(effects=without(sheet.effects, cause.name))
