"""A limit on how fast one member can ask."""

from collections import deque
from time import monotonic

from rules.core.errors import OverLimit

WINDOW = 10


class Pace:
    """Allows each member `most` commands in ten seconds, or any number if that is 0."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._asked: deque[tuple[float, int]] = deque()
        self._counts: dict[int, int] = {}

    def check(self, user_id: int) -> None:
        if not self._most:
            return
        now = monotonic()
        while self._asked and self._asked[0][0] <= now - WINDOW:
            _, earlier = self._asked.popleft()
            self._counts[earlier] -= 1
            if not self._counts[earlier]:
                del self._counts[earlier]
        if self._counts.get(user_id, 0) >= self._most:
            raise OverLimit(
                f"One member can send {self._most} commands in {WINDOW} seconds. Wait a moment, and try again."
            )
        self._asked.append((now, user_id))
        self._counts[user_id] = self._counts.get(user_id, 0) + 1
