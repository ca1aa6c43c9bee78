"""Two characters beat three bandits, and once the bandits are in nobody types a command."""

from bot.games import GAMES


async def test_a_whole_fight_is_played_by_taps(club):
    club.seed(1)
    await club.gm("party create", name="The Watch", game="ua")
    await club.ann("char create", game="ua", name="Aldric", stats=GAMES["ua"].example)
    await club.bob("char create", game="ua", name="Edith", stats="body 65, speed 65, battle 55, polearm, leather, mail")
    await club.gm("fight start")
    added = await club.gm("fight add", name="Bandit", count=3, stats="body 40, speed 40, battle 25, dagger")

    prompt = (await club.gm.taps(added, "Begin")).last
    for turn in range(200):
        if "End fight" in prompt.buttons:
            break
        if turn == 3:
            await club.restart()
        pinged = next(player for player in (club.gm, club.ann, club.bob) if prompt.raw.startswith(f"<@{player.id}>"))
        played = await pinged.taps(prompt, "Run NPCs" if pinged is club.gm else prompt.buttons[0])
        assert "/40" not in played.public
        prompt = played.last

    assert "Bandit" not in prompt, "a player has the last turn"
    ended = await club.gm.taps(prompt, "End fight")
    assert "Aldric: Body" in ended
    assert "Edith: Body" in ended
    assert "Bandit" not in await club.gm("char list")
