"""`triskel demo`, as a person starts and uses it."""

import asyncio
import re
import sys
from contextlib import asynccontextmanager

import pytest

from tests.browser import NO_BROWSER, phone


@asynccontextmanager
async def demo(folder):
    command = [sys.executable, "-m", "bot", "demo", "--no-browser"]
    process = await asyncio.create_subprocess_exec(*command, cwd=folder, stdout=asyncio.subprocess.PIPE)
    try:
        line = await asyncio.wait_for(process.stdout.readline(), 120)
        yield re.search(r"http://127\.0\.0\.1\S+", line.decode())[0]
    finally:
        process.terminate()
        await process.wait()


@pytest.mark.skipif(NO_BROWSER, reason="no Chromium on the PATH")
async def test_a_person_plays_in_the_browser_and_finds_it_there_next_time(tmp_path):
    async with demo(tmp_path) as url, phone(url) as screen:
        await screen.sees("Greenwood Watch")
        await screen.run("fight start")
        await screen.sees("The GM adds foes")
        await screen.tap("Begin")
        await screen.sees("'s turn: round")
        await screen.become("Player 1")
        await screen.run("char set", changes="body 41")
        await screen.sees("Body 41/60")
    async with demo(tmp_path) as url, phone(url) as screen:
        await screen.sees("Body 41/60")
