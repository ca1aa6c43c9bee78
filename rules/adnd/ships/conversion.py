"""From a Spelljammer ship's figures to its record sheet (§6.1.1.7)."""

import re
from dataclasses import dataclass, field

from rules.adnd.conversion_topics import SHIP_RULINGS
from rules.adnd.converted import Converted
from rules.adnd.ships import tables
from rules.adnd.ships.tables import MATERIALS, PRESETS, Material, Preset
from rules.adnd.tables import SHIP_MANEUVERABILITY
from rules.core.errors import NotUnderstood, quote
from rules.core.names import clean_name, find, fold, some_of
from rules.core.report import Section, listed
from rules.fudge.asking import ask_level
from rules.fudge.ladder import level_name
from rules.fudge.sheet import AIR_PER_TON, Ship

MOST_ADJUSTMENT = 2
USUAL_MC = "D"
USUAL_MATERIAL = "heavy wood"

_BY_NAME = {material.name: material for material in MATERIALS}
_BY_NAME |= {other: _BY_NAME[name] for other, name in tables.OTHER_MATERIAL_NAMES.items()}
MATERIAL_NAMES = tuple(_BY_NAME)
_DENSITY = re.compile(r"([0-9]{1,4}(?:\.[0-9]{1,3})?) ?(?:lbs?\.?(?: ?/ ?cf)?)?")


@dataclass(frozen=True, slots=True)
class Specs:
    """What the GM knows of a ship. Beside a preset, each figure replaces the preset's own."""

    preset: str = ""
    tons: float | None = None
    mc: str = ""
    ar: int | None = None
    material: str = ""
    adjust: int = 0
    """For a material that is unusually strong or weak for its density."""
    crew: str = ""
    """The crew's skill, as a word of the ladder."""
    helm: str = ""


def read_preset(text: str) -> Preset:
    squeezed = fold(text).replace(" ", "").replace("'", "").replace("manof", "mano")
    exact = (preset for preset in PRESETS if fold(preset.type).replace(" ", "") == squeezed)
    return next(exact, None) or find(text, PRESETS, "sample ship", lambda preset: preset.type)


def read_mc(text: str) -> str:
    letter = re.sub(r"^(mc|class):? ?", "", fold(text)).upper()
    if letter not in SHIP_MANEUVERABILITY:
        raise NotUnderstood(f"{quote(text)} is no Maneuverability Class. Give a letter from A to G.")
    return letter


def read_material(text: str) -> Material:
    """A listed material, or any other by its density. That one is armoured like the nearest listed."""
    if (figure := _DENSITY.fullmatch(text.strip().casefold())) and (density := float(figure[1])):
        solid = (material for material in MATERIALS if material.line)
        nearest = min(solid, key=lambda material: max(material.density / density, density / material.density))
        return Material(f"{density:g} lbs/cf", density, tables.density_modifier(density), nearest.line)
    hint = f"Try {some_of(MATERIAL_NAMES)}; for any other, give its density in pounds to the cubic foot, such as 30."
    return _BY_NAME[find(text, MATERIAL_NAMES, "hull material", hint=hint)]


def volume_of(tons: float) -> int:
    if not 0 < tons <= tables.MOST_TONS:
        raise NotUnderstood(f"{tons:g} tons is off the table for ships, which goes up to {tables.MOST_TONS:,} tons.")
    return tables.VOLUME.held(tons)


def is_printed(tons: float) -> bool:
    """Whether both tables have a row for this tonnage, so that no ruling is needed."""
    return all(tons in table and table.row(tons).low <= tons for table in (tables.VOLUME, tables.PRINTED_TARGET))


@dataclass(slots=True)
class _Survey:
    """The record sheet as it is filled in. Each step starts from the preset's figure, if there is one."""

    specs: Specs
    preset: Preset | None
    ship: Ship = field(default_factory=Ship)
    steps: list[str] = field(default_factory=list)
    assumptions: list[str] = field(default_factory=list)

    def take(self, preset: Preset) -> None:
        self.ship = Ship(
            type=preset.type,
            tons=preset.tons,
            volume=preset.volume,
            density=preset.damage_capacity - preset.volume,
            armor=preset.armor,
            target=preset.target,
            mc=preset.mc,
        )
        self.steps.append(
            f"The book's {preset.type}: {preset.tons} tons, Volume {preset.volume}, Damage Capacity "
            f"{preset.damage_capacity}, Armor Value {preset.armor}, Target {preset.target:+}, MC {preset.mc:+}"
        )
        if not self.specs.material:
            self.assumptions.append("The book prints no hull material, so Hull Mass is taken to be Damage Capacity.")
        if preset.type in tables.SAMPLE_SPECS:
            self.assumptions.append(f"The book's figures are for one sample {preset.type}: yours may differ.")

    def size(self, tons: float) -> None:
        self.ship = self.ship.but(tons=float(tons), volume=volume_of(tons), target=tables.target_of(tons))
        ruling = "" if is_printed(tons) else f" ({SHIP_RULINGS.cited})"
        self.steps.append(f"Tonnage {tons:g} → Volume {self.ship.volume}, Target {self.ship.target:+}{ruling}")

    def maneuverability(self) -> str:
        if self.preset and not self.specs.mc:
            return next(letter for letter, level in SHIP_MANEUVERABILITY.items() if level == self.ship.mc)
        if not self.specs.mc:
            self.assumptions.append(f"No mc was given, so the Maneuverability Class is {USUAL_MC}.")
        letter = read_mc(self.specs.mc or USUAL_MC)
        self.ship = self.ship.but(mc=SHIP_MANEUVERABILITY[letter])
        ruling = f" ({SHIP_RULINGS.cited})" if letter == "G" else ""
        self.steps.append(f"Class {letter} → MC {level_name(self.ship.mc)}{ruling}")
        return letter

    def hull(self) -> Material | None:
        if self.preset and not self.specs.material:
            return None
        if not self.specs.material:
            self.assumptions.append(f"No material was given, so the hull is {USUAL_MATERIAL}.")
        material = read_material(self.specs.material or USUAL_MATERIAL)
        if material not in MATERIALS:
            self.assumptions.append(
                f"A hull of {material.name} is not listed, so its modifier is estimated from the listed densities, "
                "and it is armoured like the nearest of them."
            )
        self.ship = self.ship.but(density=material.modifier)
        self.steps.append(
            f"Volume {self.ship.volume} {material.modifier:+} for {material.name} → Hull Mass {self.ship.hull_mass}"
        )
        return material

    def armor(self, letter: str, material: Material | None) -> None:
        rating = self.specs.ar
        if rating is None:
            if not self.preset:
                self.assumptions.append("No ar was given, so the ship has no armour beyond its hull.")
            return
        if material is None:
            raise NotUnderstood("An Armor Rating is set against the hull's material. Give the material option too.")
        if not -10 <= rating <= 10:
            raise NotUnderstood(f"Armor Rating {rating} is off the table. AD&D's run from 10 down to -10.")
        modified = rating + tables.RATING_BY_MC[letter]
        line = tables.ARMOR_LINE.held(modified)
        self.ship = self.ship.but(armor=max(0, line - material.line))
        held = "" if modified in tables.ARMOR_LINE else f", held to the table ({SHIP_RULINGS.cited})"
        self.steps.append(
            f"Armor Rating {rating} {tables.RATING_BY_MC[letter]:+} for class {letter} = {modified}{held}: "
            f"line {line}, against line {material.line} for {material.name} → Armor Value {self.ship.armor}"
        )

    def totals(self) -> None:
        adjust, crew, helm = self.specs.adjust, self.specs.crew, self.specs.helm
        if abs(adjust) > MOST_ADJUSTMENT:
            raise NotUnderstood(f"Damage Capacity moves by {MOST_ADJUSTMENT} at most either way, not by {adjust:+}.")
        if unknown := [whose for whose, level in (("crew", crew), ("helm", helm)) if not level]:
            self.assumptions.append(f"No skill was given for the {listed(unknown, 'or')}, so it is Fair.")
        ship = self.ship = self.ship.but(
            adjustment=adjust,
            crew_skill=ask_level(crew, "the crew's skill"),
            helm_skill=ask_level(helm, "the helm's skill"),
        )
        adjusted = f" {adjust:+} for its strength" if adjust else ""
        exact = ship.mc / 2 + ship.crew_skill / 4 + ship.helm_skill / 4
        rounded = "" if exact == ship.maneuver_skill else f" ({SHIP_RULINGS.cited})"
        self.steps += [
            f"Hull Mass {ship.hull_mass}{adjusted} + Armor Value {ship.armor} → DDM {ship.ddm}",
            f"MC {ship.mc:+} / 2, crew {ship.crew_skill:+} / 4, helm {ship.helm_skill:+} / 4 = {exact:+g} "
            f"→ Maneuver Skill {level_name(ship.maneuver_skill)}{rounded}",
            f"Tonnage {ship.tons:g} × {AIR_PER_TON} → {ship.air:,} person-days of fresh air",
        ]


def convert_ship(specs: Specs, name: str = "") -> Converted[Ship]:
    if not specs.preset and specs.tons is None:
        raise NotUnderstood("Give a preset, such as Hammership, or your own ship's tons, mc, ar and material.")
    survey = _Survey(specs, read_preset(specs.preset) if specs.preset else None)
    if survey.preset:
        survey.take(survey.preset)
    if specs.tons is not None:
        survey.size(specs.tons)
    survey.armor(survey.maneuverability(), survey.hull())
    survey.totals()
    ship = survey.ship
    name = clean_name(name) if name else ship.type or f"{ship.tons:g}-ton ship"
    return Converted(name, ship, (Section("Ship, §6.1.1.7", tuple(survey.steps)),), tuple(survey.assumptions))
