"""Databases to measure on. One guild is played through the bot, and its rows are copied for the rest."""

from itertools import cycle, islice, product

from sqlalchemy import create_engine, func, insert, literal, select, text, true

from bot.store.models import Character, Entry, Fight, Party, Seat
from rules.core.names import fold
from tests.loopback.payloads import guild_id

FIGHTER = "body 60, speed 55, mind 50, soul 55, battle 50, initiative 30, broadsword, leather, mail"
PARTY = "Aldric", "Edith", "Osric"
BANDITS = 5
CHARACTERS = 500
ENTRIES_A_GUILD = 40

_STRIDE = 1000
"""What each copy adds to the first guild's ids."""
_NAMES = [
    "".join(parts)
    for parts in product(
        ("Al", "Bal", "Cal", "Dun", "Ead", "Gal", "Hal", "Leof", "Wal", "Wulf"),
        ("a", "e", "i", "o", "u"),
        ("bert", "frith", "gar", "helm", "mund", "red", "stan", "swith", "wald", "win"),
    )
]


async def attack_in_turn(gm, prompt):
    """Attack by command as whoever's turn it is. Gives the exchange, and the next prompt."""
    target = next(label for label in prompt.buttons if label.startswith("Attack ")).removeprefix("Attack ")
    attack = await gm.sends("ua attack", target=target)
    assert not (await attack.reply()).private, attack
    return attack, await attack.reply(2)


async def take_back(gm, attacks):
    for _ in range(attacks):
        prompt = await (await gm.sends("undo")).reply(2)
    return prompt


async def play_first_guild(gm):
    """Three fighters against five bandits, with some attacks in the journal and nobody hurt."""
    await gm("party create", name="Watch", game="ua")
    for name in PARTY:
        await gm("char create", game="ua", name=name, stats=FIGHTER)
    await gm("fight start")
    await gm("fight add", name="Bandit", count=BANDITS)
    prompt = await (await gm.sends("fight next")).reply(2)
    for _ in range(8):
        _, prompt = await attack_in_turn(gm, prompt)
    await take_back(gm, 8)


def _moved(row, number):
    """A row of the first guild, as another guild's."""
    row = dict(row)
    for name in ("id", "party_id", "fight_id", "acting_id"):
        if row.get(name):
            row[name] += number * _STRIDE
    for name in ("guild_id", "channel_id"):
        if name in row:
            row[name] += guild_id(number) - guild_id(0)
    if "places" in row:
        row["places"] = [{**place, "id": place["id"] + number * _STRIDE} for place in row["places"]]
    return row


def _copy_entries(connection, played, guild_numbers):
    """Give each listed guild one more entry, a copy of the entry `played`."""
    numbers = func.json_each(str(guild_numbers)).table_valued("value")
    shift = numbers.c.value * literal(guild_id(1) - guild_id(0))
    columns = [column for column in Entry.__table__.columns if column.key not in ("id", "source_id", "undone")]
    values = [column + shift if column.key in ("guild_id", "channel_id") else column for column in columns]
    copies = select(*values).join_from(numbers, Entry.__table__, true()).where(Entry.id == played)
    connection.execute(insert(Entry).from_select(columns, copies))


def grow(file, guilds, journal):
    """Copy the first guild up to `guilds`. It gets 500 characters itself, and `journal` entries among the others'."""
    engine = create_engine(f"sqlite:///{file}")
    with engine.begin() as connection:
        connection.execute(text("PRAGMA synchronous=OFF"))
        for model in (Party, Seat, Fight, Character):
            rows = connection.execute(select(model.__table__)).mappings().all()
            connection.execute(insert(model), [_moved(row, number) for number in range(1, guilds) for row in rows])
        spare = {**rows[0], "id": None, "party_id": None, "fight_id": None}
        names = _NAMES[: CHARACTERS - len(PARTY)]
        connection.execute(insert(Character), [{**spare, "name": name, "key": fold(name)} for name in names])

        # Only a table's latest entries keep their before and after.
        connection.execute(text("UPDATE entries SET changes = NULL, sheets = NULL"))
        attacks = connection.scalars(select(Entry.id).where(Entry.kind == "move")).all()
        for played in islice(cycle(attacks), ENTRIES_A_GUILD):
            _copy_entries(connection, played, [*range(1, guilds), *[0] * (journal // ENTRIES_A_GUILD)])
    engine.dispose()


def entries(file):
    engine = create_engine(f"sqlite:///{file}")
    with engine.connect() as connection:
        found = connection.scalar(select(func.count(Entry.id)))
    engine.dispose()
    return found
