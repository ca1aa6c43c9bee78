"""The host's log, on standard error. No line of it holds the token or a database password."""

import logging
import re
from collections.abc import Iterable
from urllib.parse import quote


class Discreet(logging.Formatter):
    """Blanks secrets wherever they turn up, tracebacks included."""

    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__("{asctime} {levelname} {name}: {message}", "%Y-%m-%d %H:%M:%S", "{")
        spellings = {spelling for secret in secrets for spelling in (secret, quote(secret, safe=""))}
        # An interaction's own token is in the address of its reply, and lets anyone post as the bot for 15 minutes.
        reply_token = r"(?P<kept>/(?:interactions|webhooks)/\d+/)[\w.-]+"
        self._secret = re.compile("|".join((reply_token, *map(re.escape, sorted(spellings, key=len, reverse=True)))))

    def blank(self, text: str) -> str:
        return self._secret.sub(r"\g<kept>***", text)

    def format(self, record: logging.LogRecord) -> str:
        return self.blank(super().format(record))


def start_logging(level: str, formatter: Discreet) -> None:
    """DEBUG is for Triskel's own lines: the libraries' would print every sheet and secret roll."""
    handler = logging.StreamHandler()
    handler.setFormatter(formatter)
    number = logging.getLevelNamesMapping()[level]
    logging.basicConfig(level=max(number, logging.INFO), handlers=[handler], force=True)
    logging.captureWarnings(True)
    logging.getLogger("bot").setLevel(number)
    for chatty in ("alembic", "sqlalchemy"):
        logging.getLogger(chatty).setLevel(max(number, logging.WARNING))
