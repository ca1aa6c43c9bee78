"""The labels and headings of a written character, but for those of class and level."""

from enum import Enum, auto

from rules.adnd.characters import careers, words
from rules.adnd.characters.gear import SPECIALIZED, WEAPON
from rules.adnd.characters.words import ANY_DICE, BRACKET, COLON, END, NUMBER_END, pattern


class Part(Enum):
    """What kind of list the reader is in."""

    LOOSE = auto()
    NAME = auto()
    GEAR = auto()
    WEAPONS = auto()
    ARMOR = auto()
    WEAPON_SKILLS = auto()
    SPECIALTIES = auto()
    SKILLS = auto()
    SPELLS = auto()
    PROSE = auto()
    REMARK = auto()
    """A note that ends with its line."""


_PROFICIENCIES = r"(?:proficienc(?:y|ies)|profs?\.?|skills)"
_SPELL_LEVEL = rf"(?:[1-9](?:st|nd|rd|th)(?:[ -]{words.LEVEL})?|{words.LEVEL} [1-9])"
_HEADINGS = {
    Part.NAME: r"(?:character(?:'s)? )?name|character(?= ?:)",
    Part.WEAPON_SKILLS: rf"weapons? {_PROFICIENCIES}|weapons of proficiency|proficient (?:in|with)|wps?",
    Part.SPECIALTIES: rf"(?:weapon )?{SPECIALIZED}(?: in| with|(?= ?:))|weapon {SPECIALIZED}",
    Part.SKILLS: (
        rf"(?:non[ -]?weapon |secondary |other |general )?{_PROFICIENCIES}|nwps?"
        r"|(?:thie(?:f|ving|f's|ves'?)|rogue) (?:skills|abilities|functions)"
    ),
    Part.SPELLS: (
        rf"(?:{_SPELL_LEVEL} )?(?:(?:{careers.NAME}|memori[sz]ed|known|prepared|typical|usual) )?"
        r"(?:spells|spell ?book(?= ?:)|spell list)(?: (?:memori[sz]ed|known|prepared|carried|per day|available))?"
    ),
    Part.WEAPONS: r"weapons?(?: carried| in hand)?|(?:melee|missile|ranged|primary|secondary) weapons?",
    Part.ARMOR: r"armou?r(?: worn| type)?(?! class)",
    Part.GEAR: (
        r"(?:other |misc\.? )?(?:equipment|gear|possessions|inventory)|(?:magic(?:al)? )?items|treasure|money"
        r"|(?:weapons?|arms|armou?r) (?:and|&|/) (?:weapons?|armou?r|equipment)"
    ),
    Part.PROSE: (
        r"notes?|background|history|description|appearance|personality"
        r"|(?:special|racial|class) (?:abilities|attacks?|defen[cs]es?|features|powers)"
    ),
    Part.REMARK: (
        r"(?:player(?:'s)?(?: name)?|race|sex|gender|age|height|weight|hair|eyes|deity|god|religion(?= ?: ?[^\W\d])"
        r"|homeland|kit|title|size|languages?|spheres?|school|campaign)(?= ?:)|alignment|align|(?-i:AL|SA|SD|SZ)"
    ),
}
_COLUMN = (
    r"(?:#? ?att?(?:acks)?|thac[0o]|to hit|damage|dmg|dam|speed|spd|range|type|size|weight|wt|rof|adj|slots?|ability"
    r"|mod(?:ifier)?|score|check|\(?s[/-]m\)?|\(?l\)?)"
)
HEADING = pattern(
    "(?:"
    + "|".join(f"(?P<{part.name}>{spellings})" for part, spellings in _HEADINGS.items())
    + rf"){END}(?:(?: ?\([0-9/ ,]{{1,30}}\))? ?(?P<colon>[:=])|(?:[ /]{_COLUMN}{END}){{2,12}})?"
)

_ASIDE = rf"(?: ?(?P<aside>{BRACKET}))?"
_EXCEPTIONAL = r"(?P<exceptional>(?<=18)(?: ?[/:.-] ?[0-9]{2,3}%?(?![\w-])| ?\([0-9]{2,3}%?\)| [0-9]{2,3}%))"
_SCORE = rf"\.?(?:{COLON}| - | is | of )(?P<score>[0-9]{{1,3}})(?:{_EXCEPTIONAL}|(?![\w%]| ?-\d|\.\d)){_ASIDE}"
ABILITY = pattern(rf"(?P<label>{words.LONG_ABILITY}){_SCORE}")
SHORT_ABILITY = pattern(rf"(?P<label>{words.SHORT_ABILITY}){_SCORE}")
ABILITY_RUN = pattern(rf"(?:{words.ABILITY} ?:? ?[0-9]{{1,2}}(?:/[0-9]{{2,3}})?{NUMBER_END}[,;]?\s?){{2}}")

THAC0, AC, HIT_DICE, MORALE, RESISTANCE = "THAC0", "AC", "HD", "Morale", "MR"
_SIGNED = r"(?P<number>-?[0-9]{1,3})(?![\w%]|\.\d)"
FIGURES = {
    THAC0: pattern(rf"{words.THAC0}{COLON}{_SIGNED}{_ASIDE}"),
    AC: pattern(rf"{words.ARMOR_CLASS}{COLON}{_SIGNED}"),
    HIT_DICE: pattern(rf"(?:hit dice|hd){COLON}(?P<number>[0-9]{{1,2}})(?:d[0-9]{{1,2}})?(?:[+-][0-9]{{1,2}})?{END}"),
    MORALE: pattern(
        rf"(?:morale|ml){COLON}(?:[a-z]{{5,10}} \()?(?P<number>[0-9]{{1,2}})(?:-[0-9]{{1,2}})?(?![\w%])\)?"
    ),
    RESISTANCE: pattern(rf"(?:magic resistance|mr){COLON}(?P<number>[0-9]{{1,3}}) ?%(?! ?\(?(?:to|vs|against)\b)"),
}
UNREADABLE = pattern(
    rf"(?:{words.LONG_ABILITY}|{words.THAC0}|{words.LEVEL}|{words.ARMOR_CLASS})"
    r"(?: ?[:=] ?(?P<value>[^\s,;]{1,30})| (?P<figure>[0-9]{1,3}[^\W\d]\w{0,9}|[0-9]{4,30}|-[0-9]{1,3}))"
)
DAMAGE = pattern(
    rf"(?:damage(?:/attack)?|dmg|dam|(?-i:D)(?=[ :])|(?<=\) )(?:or|and)(?= {ANY_DICE} ?\()){COLON}"
    rf"{words.DICE}(?P<more>(?: ?/ ?{ANY_DICE}){{0,5}})"
    rf"(?: ?(?P<weapon>{BRACKET}))?"
)
THIEF_SKILL = pattern(
    rf"(?P<label>{words.THIEF_SKILL}){COLON}\(?"
    rf"(?P<sum>(?:[+-]? ?[0-9]{{1,3}}%?(?: ?= ?| |(?=[+-]))){{2,7}}(?=[0-9]{{1,3}}%))?"
    rf"(?P<percent>-?[0-9]{{1,3}})(?P<sign> ?%|{END})\)?"
)
BACKSTAB = pattern(r"back ?stab(?:bing)?(?: damage| multiplier)?:? ?\(?(?:[x×] ?([2-9])|([2-9]) ?[x×])(?!\w)\)?")

_SAVE = (
    r"(?:paraly[sz]\w*|para|poison|death(?: magic| ray)?|rods?|staff|staves|wands?|petri\w*|petr?|poly\w*|stone"
    r"|(?:dragon )?breath(?: weapons?)?|ppdm?|rsw|bw)"
)
_ANY_SAVE = rf"(?:{_SAVE}|spells?|magic|sp|pp|(?-i:[DWPBS]))"


def _save(first: str) -> str:
    return rf"(?:vs\.? )?{first}(?:[ ,/&.]{{1,3}}(?:or |and )?{_ANY_SAVE}){{0,4}}\.?{COLON}[0-9]{{1,2}}{NUMBER_END}"


_MORE_SAVES = rf"(?:[\s,;/]{{1,3}}{_save(_ANY_SAVE)}){{0,9}}"
_VALUE = r"[+-]?[0-9][0-9,]{0,9}(?<!,)(?:/[0-9]{1,3})?(?:%|\"|'| ?lbs?)?(?!\w)"
DROPPED = {
    "§6.1.1.3 gives Toxin Tolerance and Reté by class and level": pattern(
        rf"(?:saving throws?|saves?|sv){END}[\s:=]{{0,4}}(?:{_save(_ANY_SAVE)}{_MORE_SAVES}"
        rf"|[0-9]{{1,2}}(?:[ ,/]{{1,3}}[0-9]{{1,2}}){{0,4}}{END}"
        rf"|(?:as:? )?(?:{careers.NAME}|[a-z]{{1,2}}) ?[0-9]{{1,2}}{END})"
        rf"|{_save(_SAVE)}{_MORE_SAVES}"
    ),
    "FUDGE has wounds in place of hit points": pattern(
        rf"(?:max(?:imum)? |current )?{words.HIT_POINTS}{COLON}{_VALUE}(?: ?\([0-9]{{1,3}}\))?"
        rf"|[0-9]{{1,3}} ?(?:hit points|hps?){END}(?![ :]{{0,2}}\d)"
    ),
    "any character may attack twice, at -1": pattern(
        rf"(?:# ?att?s?|#? ?attacks(?: ?/ ?r\w{{1,4}}| per round)?|no\.? of attacks|(?-i:AT)){COLON}{_VALUE}"
    ),
    "FADAD's character sheet has no place for it": pattern(
        rf"(?:mv|move(?:ment)?(?: rate)?|xp|exp|experience(?: points)?|next level|com(?:eliness)?|cms){COLON}{_VALUE}"
        r"(?: ?\([0-9]{1,3}[\"']?\))?"
    ),
    "it follows from figures that are converted": pattern(
        r"(?:(?:hit|to hit|dmg|damage|reaction|react|missile(?: att\w*)?|(?:magic(?:al)? )?def\w*|hp|hit point|ac)\.? "
        r"(?:adj\w*|prob\w*|bonus)\.?|weight allow\w*|max\.? press|open doors|bend bars(?: ?/ ?lift gates)?"
        r"|system shock|res\w*\.? survival|(?:max\.? )?spell level|(?:chance to )?learn spells?"
        r"|(?:max\.?|bonus) spells|spell failure"
        rf"|max\.? henchmen|loyalty(?: base)?|(?:rear|shieldless|surprised) ac){COLON}{_VALUE}"
    ),
    "each weapon gives its own damage": pattern(rf"(?:damage|dmg|d){COLON}by weapon(?: type)?{END}"),
}
EMPTY_HEADING = pattern(
    r"(?:abilit(?:y scores|ies)|attributes|stats|statistics|combat|saving throws|saves|character (?:record )?sheet)"
    r" ?(?::|(?=\n))"
)

_NOT_GEAR = rf"(?! (?:chain|plate|cloak|boots|mail|control|{WEAPON}))"
DESCRIPTION = pattern(
    r"(?:(?:half[ -]?|high |wood |gr[ae]y |hill |mountain )?(?:el(?:f|ven)|dwar(?:f|ven)|orc|ogre)|human|gnom(?:e|ish)"
    r"|halfling|drow|(?:fe)?male|(?:lawful|chaotic|neutral|true)[ -](?:good|evil|neutral)|neutral|lawful|chaotic"
    rf"|(?-i:[LNC][GE]|[LCT]N|N|h?[hedg][mf])|(?:multi|dual)[ -]?class(?:ed)?){END}{_NOT_GEAR}"
)
BELONGING = pattern(
    r"\b(?:potions?|scrolls?|wand|rod|ring|cloak|boots|gauntlets|girdle|belt|amulet|necklace|helm(?:et)?|robes?|bag|pouch"
    r"|backpack|rope|torch(?:es)?|lantern|rations|symbol|tools|spell ?book|arrows?|bolts|quarrels|bullets|gems?|horse"
    r"|[0-9] ?[gscep]p)\b"
)
