"""A channel as one member finds it: its party, its fight, and what that member may do there."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from sqlalchemy import BigInteger, Select, and_, bindparam, func, literal_column, or_, select
from sqlalchemy.orm import Session

from bot.games import GAMES
from bot.store.models import Character, Fight, Guild, Party, Row, Seat
from rules.core.errors import Refused
from rules.core.sheets import Actor

R = TypeVar("R", bound=Row)


@dataclass(frozen=True, slots=True)
class Caller:
    """Who is asking, where and when."""

    guild_id: int
    channel_id: int
    user_id: int
    name: str
    now: int
    """Unix time."""
    parent_id: int | None = None
    """The channel that a thread or forum post is in."""
    manages_guild: bool = False
    role_ids: frozenset[int] = frozenset()
    direct: bool = False
    """Whether this is a direct message."""


def _seated(channel: str) -> Any:
    seat = select(Seat.party_id).where(Seat.guild_id == bindparam("guild"), Seat.channel_id == bindparam(channel))
    return seat.scalar_subquery()


# Nearly every command starts with these two queries, so each is one round trip and is built once.
_SURROUNDINGS = (
    select(Guild, Party, Fight)
    .select_from(select(literal_column("1")).subquery())
    .outerjoin(Guild, Guild.guild_id == bindparam("guild"))
    .outerjoin(Party, Party.id == func.coalesce(_seated("channel"), _seated("parent")))
    .outerjoin(
        Fight,
        and_(Fight.guild_id == bindparam("guild"), Fight.channel_id == bindparam("channel"), literal_column("running")),
    )
)
_PRESENT = select(Character).where(
    or_(Character.party_id == bindparam("party", type_=BigInteger), Character.fight_id == bindparam("fight"))
)


class Table:
    """What one member can read at a table. `Action` adds the means to change it."""

    def __init__(self, session: Session, caller: Caller) -> None:
        self.session = session
        self.caller = caller
        self._sheets: dict[int, tuple[dict[str, Any], Any]] = {}
        self.guild: Guild | None
        self.party: Party | None
        self.fight: Fight | None
        self.look_again()

    def look_again(self) -> None:
        """Find the table's party, fight and characters afresh, after a change to which they are."""
        self.session.flush()
        caller = self.caller
        where = {"guild": caller.guild_id, "channel": caller.channel_id, "parent": caller.parent_id}
        self.guild, self.party, self.fight = self.session.execute(_SURROUNDINGS, where).one()
        if self.fight and caller.parent_id and self.fight.party_id != (self.party and self.party.id):
            self.party = self.row(Party, self.fight.party_id)
        self.__dict__.pop("present", None)

    def rows(self, model: type[R]) -> Select[R]:
        """A query that cannot reach another guild."""
        return select(model).where(model.guild_id == self.caller.guild_id)

    def row(self, model: type[R], row_id: int | None) -> R | None:
        """The row with this id, unless it is gone or is another guild's."""
        row = self.session.get(model, row_id) if row_id else None
        return row if row and row.guild_id == self.caller.guild_id else None

    def how_many(self, query: Select[Any]) -> int:
        return self.session.scalar(select(func.count()).select_from(query.subquery())) or 0

    # Who is here

    @cached_property
    def present(self) -> Sequence[Character]:
        """The members of the table's party and those in its fight, oldest first."""
        if not (self.party or self.fight):
            return []
        where = {"party": self.party and self.party.id, "fight": self.fight and self.fight.id}
        return sorted(self.session.scalars(_PRESENT, where), key=lambda character: character.id)

    @property
    def members(self) -> list[Character]:
        return [character for character in self.present if self.party and character.party_id == self.party.id]

    @property
    def combatants(self) -> list[Character]:
        return [character for character in self.present if self.fighting(character)]

    def fighting(self, character: Character | None) -> bool:
        """Whether the character is in this table's fight."""
        return bool(character and self.fight and character.fight_id == self.fight.id)

    @property
    def game(self) -> str:
        """The key of the game being played here, if any is."""
        playing = self.fight or self.party
        return playing.game if playing else ""

    @property
    def switches(self) -> Mapping[str, str]:
        return {**(self.guild.switches if self.guild else {}), **(self.party.switches if self.party else {})}

    def needs_guild(self) -> None:
        if self.caller.direct:
            raise Refused("Characters, parties and fights live in a server. Here you can roll with plain numbers.")

    def needs_party(self) -> Party:
        if self.party is None:
            raise Refused("No party sits at this table. Start one with /party create, or seat one with /party use.")
        return self.party

    def needs_fight(self) -> Fight:
        if self.fight is None:
            raise Refused("There is no fight at this table. Start one with /fight start.")
        return self.fight

    # Who may do what

    @property
    def is_guild_gm(self) -> bool:
        return self.caller.manages_guild or bool(self.guild and self.guild.gm_role_id in self.caller.role_ids)

    @property
    def gms(self) -> list[int]:
        """The table's own GMs: its party's, or else whoever runs its fight."""
        if self.party:
            return self.party.gms
        return [self.fight.runner_id] if self.fight else []

    @property
    def is_gm(self) -> bool:
        return self.is_guild_gm or self.caller.user_id in self.gms

    def needs_gm(self, to: str) -> None:
        if not self.is_gm:
            raise Refused(f"Only this table's GM can {to}. Ask them, or to be made a co-GM with /party gm.")

    def needs_guild_gm(self, to: str) -> None:
        self.needs_guild()
        if not self.is_guild_gm:
            raise Refused(f"Only someone with Manage Server, or the role set by /server gm-role, can {to}.")

    def runs(self, party_id: int | None) -> bool:
        """Whether the caller is a GM of that party, or of the whole guild."""
        if self.is_guild_gm:
            return True
        party = self.row(Party, party_id)
        return bool(party and self.caller.user_id in party.gms)

    def keeps(self, character: Character) -> bool:
        """Whether the caller may bring the character into a party or a fight, give it away or delete it."""
        return character.owner_id == self.caller.user_id or self.runs(character.party_id)

    def controls(self, character: Character) -> bool:
        """Whether the caller may act as the character, and change its sheet."""
        return self.keeps(character) or (self.fighting(character) and self.is_gm)

    def oversees(self, character: Character) -> bool:
        """Whether the caller is the character's GM. One in no party or fight has only its owner for that."""
        if self.runs(character.party_id):
            return True
        if self.fighting(character) and self.is_gm:
            return character.npc or character.party_id is None or character.owner_id != self.caller.user_id
        alone = character.party_id is None and character.fight_id is None
        return character.owner_id == self.caller.user_id and (alone or character.npc)

    def _knows_secrets(self, character: Character) -> bool:
        """What a GM hid from a player stays hidden if they leave the party, start their own or stray into a fight."""
        if character.owner_id == self.caller.user_id and not character.npc:
            return self.is_guild_gm
        return self.runs(character.party_id) or (character.party_id is None and self.oversees(character))

    # Sheets

    def actor(self, character: Character) -> Actor[Any]:
        """The character as the rules see it."""
        stored, sheet = self._sheets.get(character.id, (None, None))
        if stored is not character.sheet:
            sheet = GAMES[character.game].load(character.sheet)
            self._sheets[character.id] = character.sheet, sheet
        return Actor(character.name, sheet, character.npc, character.id)

    def known(self, character: Character, *, privately: bool = False) -> Actor[Any]:
        """The character without what secret rolls have done to it, unless it is shown only to one who knows."""
        knows = privately and (character.hidden_by == self.caller.user_id or self._knows_secrets(character))
        if character.shown is None or knows:
            return self.actor(character)
        return Actor(character.name, GAMES[character.game].load(character.shown), character.npc, character.id)
