"""A PostgreSQL server of the tests' own, from Debian's package. It listens on 127.0.0.1 only."""

import atexit
import os
import shutil
import socket
import subprocess
import tempfile
from functools import cache
from itertools import count
from pathlib import Path

import pytest

PASSWORD = "swordfish-in-the-moat"

_INSTALLED = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))


def _program(name):
    return _INSTALLED[-1].with_name(name)


class Server:
    def __init__(self):
        if not _INSTALLED:
            (pytest.fail if os.environ.get("CI") else pytest.skip)("Debian's postgresql package is not installed")
        self._folder = Path(tempfile.mkdtemp(prefix="triskel-postgres-"))
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self._numbers = count(1)
        # However this process ends, its end of the pipe closes, and the server and its files are removed.
        self._sweeper = subprocess.Popen(
            ["sh", "-c", 'read -r _; "$0" stop -D data -m immediate; rm -rf "$PWD"', _program("pg_ctl")],
            cwd=self._folder,
            user=self._user,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        (self._folder / "password").write_text(PASSWORD)
        login = "--username=triskel", "--pwfile=password", "--auth=scram-sha-256"
        self._run("initdb", *login, "--encoding=UTF8", "--no-locale", "--no-sync")
        self.start()

    def _run(self, program, *arguments):
        where = {"PGDATA": "data", "PGHOST": "127.0.0.1", "PGPORT": str(self.port), "PGCTLTIMEOUT": "300"}
        done = subprocess.run(
            [_program(program), *arguments],
            cwd=self._folder,
            env={**where, "PGUSER": "triskel", "PGPASSWORD": PASSWORD},
            user=self._user,
            capture_output=True,
            text=True,
        )
        assert not done.returncode, f"{program}: {done.stderr}"

    def start(self):
        # The tests stop the server but never the machine, so nothing rests on fsync.
        options = "-h 127.0.0.1 -k '' -c fsync=off -c shared_buffers=32MB"
        self._run("pg_ctl", "start", "--wait", "--log=log", f"--options={options}")

    def crash(self):
        """Stop with no goodbye to the clients and no checkpoint."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def remove(self):
        self._sweeper.communicate(b"\n")

    def new_database(self):
        name = f"triskel{next(self._numbers)}"
        self._run("createdb", name)
        return f"postgresql+asyncpg://triskel:{PASSWORD}@127.0.0.1:{self.port}/{name}"


@cache
def server():
    """This process's server, started on first use and removed at exit."""
    started = Server()
    atexit.register(started.remove)
    return started


def new_database():
    """The URL of an empty database. Without PostgreSQL the test is skipped, or in CI it fails."""
    return server().new_database()
