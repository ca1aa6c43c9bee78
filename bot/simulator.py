"""The one door to simcord, the in-memory Discord behind the demo and the tests. It changes fast, so it is pinned."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count

from simcord import ChannelHandle, Env, GuildHandle, InteractionResult, MemberActor, ResponseMessage, UserHandle
from simcord.components import walk_components

__all__ = [
    "ChannelHandle",
    "Env",
    "GuildHandle",
    "InteractionResult",
    "MemberActor",
    "ResponseMessage",
    "UserHandle",
    "create_thread",
    "hurry",
    "lasting_ids",
    "name_bot",
    "walk_components",
]


def hurry(env: Env) -> None:
    """Each simulated command otherwise waits out a poll of 50 ms."""
    env._settle_internal = partial(env._settle_internal, idle=0.0005)  # type: ignore[method-assign]


def create_thread(env: Env, parent: ChannelHandle, name: str, owner: MemberActor) -> ChannelHandle:
    """A thread in a channel, or a post in a forum."""
    return ChannelHandle(env, parent.guild, env.backend.create_thread(parent.id, name, owner.id))


def name_bot(env: Env, name: str) -> None:
    env.backend.edit_bot_profile(name)


@contextmanager
def lasting_ids(env: Env, after: int = 0) -> Iterator[None]:
    """What is made inside gets the same ids on every run, so that a database still knows its guild and its members."""
    env.backend.snowflake = count(10**17 + after).__next__  # type: ignore[method-assign]
    try:
        yield
    finally:
        del env.backend.snowflake
