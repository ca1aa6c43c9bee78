"""`/rule`: every game's rules and rulings, those of the table itself, and the switches."""

from bot.games import GAMES, TOPICS
from bot.store.models import Guild
from bot.table.action import Action
from bot.table.results import Result
from bot.table.table import Table
from rules.core.errors import NotUnderstood, Refused, quote
from rules.core.names import find, fold, matches, near_misses, some_of
from rules.core.report import Card, Report, Section, listed
from rules.core.rulings import Origin, Topic

ADVANCE = Topic(
    "table.advance",
    "When a turn ends",
    Origin.OURS,
    "An attack, parry, dodge or reload on one's own turn is the whole turn, and one Undo takes back both.",
    options={"auto": "The action ends the turn.", "next": "The turn lasts until someone taps Next."},
)
_TABLE_TOPICS = (
    ADVANCE,
    Topic(
        "table.joining",
        "Joining and leaving a fight",
        Origin.OURS,
        "Whoever joins a fight that has begun acts from the next round. Whoever leaves or falls on their own turn "
        "passes it on. The unconscious keep their place, and act from it again if they come round.",
    ),
    Topic(
        "table.time",
        "Game time",
        Origin.OURS,
        "The clock stands still but for /time pass and six seconds for each round. A round moves only those in the "
        "fight. Passing time during a fight runs effects down, and leaves the order of turns as it was.",
    ),
    Topic(
        "table.targets",
        "Whom Attack strikes",
        Origin.OURS,
        "The last target, while it stands. Failing that, whoever last attacked the fighter, and failing that, the "
        "opponent whom the fewest of the fighter's side have picked.",
    ),
)


def topics() -> list[Topic]:
    return [*(topic for game in GAMES.values() for topic in game.topics), *TOPICS, *_TABLE_TOPICS]


def label(topic: Topic) -> str:
    return f"{topic.id}: {topic.title}"


def nearest_first(table: Table, found: list[Topic]) -> list[Topic]:
    """The topics of the game played here, then the rest."""
    return sorted(found, key=lambda topic: not topic.id.startswith(f"{table.game}."))


def _topic(table: Table, typed: str, among: list[Topic], what: str) -> Topic:
    wanted = fold(typed.partition(":")[0]).removeprefix("rulings ").removeprefix("ruling ")
    exact = [
        topic for topic in among if wanted in (fold(topic.id), fold(topic.id.partition(".")[2]), fold(topic.title))
    ]
    found = exact or matches(wanted, among, label)
    found = [topic for topic in found if topic.id.startswith(f"{table.game}.")] or found
    if len(found) == 1:
        return found[0]
    if found:
        raise NotUnderstood(f"Which {what} is {quote(typed)}: {some_of(topic.id for topic in found)}?")
    words = {
        word: topic.id
        for topic in reversed(nearest_first(table, among))
        for word in (topic.id, topic.id.partition(".")[2])
    }
    near = dict.fromkeys(words[word] for word in near_misses(wanted, words))
    hint = f"Did you mean {listed(near, 'or')}?" if near else "Start typing a word, and pick from the list."
    raise NotUnderstood(f"I know no {what} called {quote(typed)}. {hint}")


def named(table: Table, typed: str) -> Topic:
    return _topic(table, typed, topics(), "rule")


def show(table: Table, typed: str) -> Card:
    """`/rule show`: one topic or, with none given, the list of them."""
    if not typed.strip():
        return _contents(table)
    topic = named(table, typed)
    sections = [Section("", (topic.text,))]
    if topic.rows:
        sections.append(Section("Table", topic.rows))
    if topic.options:
        now = topic.setting(table.switches)
        values = (
            f"{value}{' (in force here)' if value == now else ''}: {does}" for value, does in topic.options.items()
        )
        sections.append(Section("Switch", tuple(values), (f"A GM changes it with /rule set ruling: {topic.id}",)))
    return Card(topic.title, " · ".join(filter(None, (topic.id, topic.origin.value, topic.credit))), tuple(sections))


def _contents(table: Table) -> Card:
    by_game: dict[str, list[str]] = {}
    for topic in nearest_first(table, topics()):
        game = GAMES.get(topic.id.partition(".")[0])
        by_game.setdefault(game.title if game else "At the table", []).append(label(topic))
    sections = tuple(Section(title, tuple(lines)) for title, lines in by_game.items())
    return Card("Rules and rulings", "Read one with /rule show", sections)


def guild_row(action: Action) -> Guild:
    """The guild's settings, which are given a row when they first change."""
    if action.guild is None:
        action.guild = Guild(guild_id=action.caller.guild_id, switches={})
        action.session.add(action.guild)
    return action.guild


def set_switch(action: Action, typed: str, value: str, *, everywhere: bool = False) -> Result:
    """`/rule set`: for this table's party, or else for the guild."""
    topic = _topic(action, typed, [topic for topic in topics() if topic.options], "switch")
    value = find(value.partition(":")[0], topic.options, f"value for {topic.id}")
    party = None if everywhere else action.party
    if party:
        action.needs_gm("set its party's switches")
        if topic.id.partition(".")[0] not in (party.game, "table"):
            raise Refused(f"{party.name} plays {GAMES[party.game].title}, so {topic.id} would change nothing for it.")
    else:
        action.needs_guild_gm("set a switch for the whole server. A party's GM can set it at the party's table")
    holder = party or guild_row(action)
    holder.switches = {**holder.switches, topic.id: value}
    whom = party.name if party else "this server, wherever a party has not set its own"
    action.tell(Report(f"{topic.id} is now {quote(value)} for {whom}.", notes=(topic.options[value],)))
    return action.record("rule")
