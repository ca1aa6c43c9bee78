"""The account that a conversion gives of itself as it goes."""

from dataclasses import dataclass, field, replace

from rules.adnd.characters.record import Record
from rules.core.names import LONGEST_NAME
from rules.core.report import Section


@dataclass(slots=True)
class Working:
    record: Record
    steps: dict[Section, list[str]] = field(default_factory=dict)
    assumptions: list[str] = field(default_factory=list)

    def show(self, heading: Section, step: str) -> None:
        self.steps.setdefault(heading, []).append(step)

    def assume(self, assumption: str) -> None:
        self.assumptions.append(assumption)

    def fitted(self, name: str) -> str:
        """A name that the sheet can hold. What is cut off is accounted for."""
        if len(name) <= LONGEST_NAME:
            return name
        self.record.skip(name, f"only the first {LONGEST_NAME} characters fit a name")
        return name[:LONGEST_NAME].strip()

    def sections(self) -> tuple[Section, ...]:
        return tuple(replace(heading, lines=tuple(dict.fromkeys(steps))) for heading, steps in self.steps.items())
