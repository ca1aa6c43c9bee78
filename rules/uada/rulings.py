"""Where the text is silent or unclear, what Triskel does. Those with options are switches that a GM can change."""

from rules.core.rulings import Origin, Topic


def _ruling(word: str, title: str, text: str, **options: str) -> Topic:
    return Topic(f"ua.{word}", title, Origin.OURS, text, options=options)


MODIFIER = _ruling(
    "modifier",
    "How often gear slows a fighter",
    "The text adds gear's modifiers to the count, and does not say how often. "
    "Take a roll of 2 with broadsword, leather and mail, which come to +4.",
    once="They delay the first action only: counts 6, 11, 16.",
    every="They widen every gap too: counts 6, 15, 24.",
)
PARRY = _ruling(
    "parry",
    "What a parry must beat",
    "A parry meets one melee blow that would hit, and the defender's Battle roll must pass. As written it must also be "
    "under the attacker's Battle skill, which makes a master the easiest to parry. A shield that parries, pass or "
    "fail, gives no Defence die from that blow to the end of the round.",
    skill="The roll must be under the attacker's Battle skill, as written.",
    roll="The roll must be under the attacker's roll.",
)
SCARS = _ruling(
    "scars",
    "Lasting scars",
    "The text says that someone who loses more than 10 never fully recovers. We count what is lost between one rest "
    "or fight's end and the next, and lower maximum Body by 10, once, and never below 10. "
    "A Heartiness roll is a rest, and so is any whole day. Every full hit of a broadsword does it.",
    on="Losing more than 10 lowers maximum Body by 10.",
    off="Wounds leave the maximum alone.",
)
DRAIN = _ruling(
    "drain",
    "Which dice drain a sorcerer",
    "The text drains Soul by two dice after every attempt, and does not say which two.",
    fresh="Two fresh d10 are rolled.",
    reuse="The two dice of the ritual's own check are used.",
)

PEASANT = _ruling(
    "peasant",
    "Peasants",
    "A peasant has Struggle in place of Battle. It covers fists, daggers, stones and a table's own small weapons. "
    "Any other weapon that rolls Battle needs a Hail Mary on Body. A parry is measured against a peasant's Struggle.",
)
ORDER = _ruling(
    "order",
    "Ties, latecomers and the length of a round",
    "On one count the higher Speed goes first, then the higher Initiative, then whoever joined first. A latecomer "
    "counts from the next round. Only the weapon in hand slows a fighter, and changing gear later moves no counts. "
    "Default initiative is held between 1 and 10. A round is six seconds.",
)
MISSILES = _ruling(
    "missiles",
    "The missile's delay",
    "One missile a round, shot or thrown, and each puts all of that fighter's later actions back one count. "
    "From count 3: shoot on 3, a spare action on 9, shoot on 14, a spare on 20, shoot on 25, shoot on 31.",
)
WINCH = _ruling(
    "winch",
    "Winching a crossbow",
    "A crossbow starts loaded. Winching it takes every action of a later round, and a roll on current Body. "
    "A failure loses the round. The crossbow is then in hand, unless a shield is in the way.",
)
CAP = _ruling(
    "cap",
    "The Body cap",
    "All melee damage is capped by the attacker's current Body, before the weapon's bonus is added: at Body 25 a "
    "polearm's 43 deals 25 + 15. A second hand on a one-handed weapon adds 5, and the weapon still deals the sum.",
)
MATCHED = _ruling(
    "matched",
    "Matched hits with a fist or a Hail Mary",
    "A matched hit deals the whole roll with any weapon, but a fist is not a weapon: its 44 deals 8. "
    "A Hail Mary's hit is an ordinary one, neither matched nor critical.",
)
CRITICAL = _ruling(
    "critical",
    "Critical hits, parries and dodges",
    "An attack roll of 01 meets no parry, dodge or Defence Dice, and wears nothing. It deals the weapon's top base "
    "(20 for a sum, 10 for one die, otherwise the cap) and its bonus: 30 with a broadsword, 70 with a longbow. "
    "A parry or a dodge of 01 stops any other blow that it meets.",
)
GUARD = _ruling(
    "guard",
    "Declaring a parry or a dodge",
    "Either is declared in place of an attack, and holds until that character's next action, so nobody waits for an "
    "answer. A parry needs a weapon or a shield in hand. If either fails, the Defence Dice still roll.",
)
WEAR = _ruling(
    "wear",
    "Which armour wears",
    "The lost die comes from gear that was in the pool: the shield first, then mail, then leather. The basic die is "
    "never lost, and mail keeps its die over worn-out leather. Worn gear is as heavy as ever until it is repaired.",
)
GRIP = _ruling(
    "grip",
    "Hands",
    "One shield at a time, and none with a two-handed grip. Bows and crossbows take two hands.",
)
RECOVERY = _ruling(
    "recovery",
    "When Heartiness is rolled",
    "Once after each fight or fresh wound, then at most once a week, and only when the player chooses. "
    "Body rolls use current Body, and Body skills do not fall with it.",
)
INFECTION = _ruling(
    "infection",
    "Infection",
    "It makes minor checks significant, and leaves major ones alone. A successful Heartiness roll ends it. Someone "
    "already infected loses no further die, since otherwise one sword cut would kill most who try to heal.",
)
SOUL = _ruling(
    "soul",
    "How Soul comes back",
    "Learning a ritual lowers the Soul stat alone. Casting lowers the stat and every Soul skill, rituals included, "
    "and values below zero are kept. Each day gives back one point, casting's before learning's.",
)
TILT = _ruling(
    "tilt",
    "Tilts at the table",
    "A tilt drains no Soul. A character bears one at a time, and their next rolled check of any kind uses it up. "
    "A significant hex and an obsession cancel out.",
)
EFFECTS = _ruling(
    "effects",
    "What an effect moves",
    "An effect moves the rating, never the dice. One that names a stat also moves that stat's skills. "
    "Defence Dice are not a check, so only an effect that names Speed moves them.",
)
GRADED = _ruling(
    "graded",
    "Minor checks, Initiative and Heartiness",
    "A minor check on a skill under 15 is rolled as a significant one. So are rolls for initiative and for healing, "
    "which therefore raise no skill on a match.",
)

RULINGS = (
    *(MODIFIER, PARRY, SCARS, DRAIN),
    *(PEASANT, GRADED, EFFECTS),
    *(ORDER, MISSILES, WINCH, CAP, MATCHED, CRITICAL, GUARD, WEAR, GRIP),
    *(RECOVERY, INFECTION, SOUL, TILT),
)
