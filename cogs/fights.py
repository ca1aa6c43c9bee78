"""`/fight`, the tracker's buttons, and those of each turn's prompt."""

from discord import app_commands

from bot.table import fights, order, prompts, suggest
from bot.table.action import Action
from bot.table.results import Result
from bot.table.table import Table
from bot.ui import completion
from bot.ui.client import Interaction
from bot.ui.cog import WHO, GroupCog, pressed, slash
from bot.ui.fights import tracker_post
from bot.ui.inputs import picked
from bot.ui.posts import Button, Post, Reply
from bot.ui.results import posts, prompt_post, turn_buttons


def _status(table: Table) -> list[Post]:
    prompt = order.prompt(table)
    return [tracker_post(table), *([prompt_post(prompt, ping=False)] if prompt else [])]


def _start(action: Action, game: str) -> Post:
    result = fights.start(action, game)
    night = [Button("New night", "party.night", (result.entry_id,))] if result.idle else []
    return tracker_post(action, *night, notes=result.report.notes)


def _ended(action: Action) -> list[Post]:
    result, worn = fights.end(action)
    repair = [Button("Repair all", "fight.repair", (result.entry_id,))] if worn else []
    return posts(result, Button("Rest", "time.rest", (result.entry_id,)), *repair)


def _next(action: Action, fight_id: int, revision: int, *, passing: bool) -> Result:
    prompts.turn(action, fight_id, revision)
    return prompts.next_turn(action, passing=passing)


@app_commands.guild_only()
class Fights(GroupCog, name="fight", description="Keep the order of a fight, and whose turn it is"):
    @slash("Start a fight at this table, with its party in it", game="The game, if no party sits here")
    async def start(self, interaction: Interaction, game: str = "") -> Reply:
        return await self.act(interaction, _start, game)

    @slash("Bring your character into the fight", character=WHO)
    async def join(self, interaction: Interaction, character: str = "") -> Reply:
        return await self.do(interaction, fights.join, character)

    @pressed("fight.join")
    async def join_pressed(self, interaction: Interaction, fight_id: int) -> Reply:
        def joined(action: Action) -> list[Post]:
            fights.current(action, fight_id)
            result = fights.join(action)
            return [tracker_post(action, page=0), *posts(result)]

        return await self.act(interaction, joined)

    @slash(
        "Add foes: copies of a saved or stock NPC, or new ones from their stats",
        name=("A saved NPC, a stock foe, or a name for new ones", completion.at_table(fights.addable)),
        count="How many. They are numbered",
        stats="For new ones, their traits and gear, as in /char create",
    )
    async def add(self, interaction: Interaction, name: str, count: int | None = None, stats: str = "") -> Reply:
        return await self.do(interaction, fights.add, name, count, stats)

    @slash("Begin the fight, or end this turn", called="next")
    async def next_turn(self, interaction: Interaction) -> Reply:
        return await self.do(interaction, prompts.next_turn)

    @slash("Show the order of the fight, and this turn's buttons again")
    async def status(self, interaction: Interaction) -> Reply:
        return await self.look(interaction, _status)

    @pressed("fight.status")
    async def status_page(
        self, interaction: Interaction, fight_id: int, details: int, page: int | None = None
    ) -> Reply:
        def shown(table: Table) -> Post:
            fights.current(table, fight_id)
            return tracker_post(table, details=bool(details), page=page)

        return await self.look(interaction, shown)

    @slash(
        "Take someone out of the fight",
        name=("Who leaves: a name, a list, or foes", completion.at_table(suggest.combatants)),
    )
    async def remove(self, interaction: Interaction, name: str) -> Reply:
        return await self.do(interaction, fights.remove, name)

    @slash("End the fight, and list wounds and worn gear")
    async def end(self, interaction: Interaction) -> Reply:
        return await self.act(interaction, _ended)

    @pressed("fight.end")
    async def end_pressed(self, interaction: Interaction, fight_id: int, revision: int) -> Reply:
        def ended(action: Action) -> list[Post]:
            prompts.turn(action, fight_id, revision)
            return _ended(action)

        return await self.act(interaction, ended)

    @pressed("fight.repair")
    async def repair(self, interaction: Interaction, entry_id: int) -> Reply:
        return await self.do(interaction, fights.repair_all, entry_id)

    @pressed("turn.next")
    async def next_pressed(self, interaction: Interaction, fight_id: int, revision: int) -> Reply:
        return await self.do(interaction, _next, fight_id, revision, passing=False)

    @pressed("turn.pass")
    async def pass_turn(self, interaction: Interaction, fight_id: int, revision: int) -> Reply:
        return await self.do(interaction, _next, fight_id, revision, passing=True)

    @pressed("turn.attack")
    async def attack(self, interaction: Interaction, fight_id: int, revision: int, target_id: int) -> Reply:
        return await self.do(interaction, prompts.attack, fight_id, revision, target_id)

    @pressed("turn.target")
    async def target(self, interaction: Interaction, fight_id: int, revision: int) -> Reply:
        return await self.do(interaction, prompts.attack, fight_id, revision, int(picked(interaction)[0]))

    @pressed("turn.act")
    async def turn_act(self, interaction: Interaction, fight_id: int, revision: int, fingerprint: int) -> Reply:
        return await self.do(interaction, prompts.act, fight_id, revision, fingerprint)

    @pressed("turn.more")
    async def more(self, interaction: Interaction, fight_id: int, revision: int) -> Reply:
        actor_id, offers = await self.look(interaction, prompts.offers, fight_id, revision)
        sheet = Button("Sheet", "char.sheet", (actor_id,))
        return Post("What else this NPC can do:", [*turn_buttons((fight_id, revision), offers), sheet], private=True)

    @pressed("turn.npcs")
    async def run_npcs(self, interaction: Interaction, fight_id: int, revision: int) -> Reply:
        return await self.do(interaction, prompts.run_npcs, fight_id, revision)

    @pressed("turn.duel")
    async def fight_on(self, interaction: Interaction, fight_id: int, revision: int) -> Reply:
        return await self.do(interaction, prompts.fight_on, fight_id, revision)


setup = Fights.setup
