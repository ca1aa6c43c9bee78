"""The simulated table in Chromium, at the size of a phone."""

import os
import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright, expect

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
NO_BROWSER = CHROMIUM is None and not os.environ.get("CI")
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


class Screen:
    def __init__(self, page):
        self.page = page
        self.timeline = page.locator("#channel-message-list")

    async def become(self, name):
        picker = self.page.locator("#viewer-picker")
        await picker.select_option(await picker.locator("option", has_text=name).get_attribute("value"))
        await self.page.wait_for_load_state("networkidle")

    async def run(self, command, **options):
        """Type a slash command as a person does, and send it."""
        page = self.page
        await page.locator("#channel-composer-input").fill(f"/{command}")
        await page.locator("#command-picker-listbox [data-entry-key]", has_text=f"/{command}").first.click()
        for name, value in options.items():
            field = page.locator(f"#channel-composer input[data-option='{name}']")
            if not await field.count():
                await page.locator("[data-command-chip]").click()
                await page.locator(f"#command-suggestion-listbox [data-value='{name}']").click()
            await field.fill(str(value))
        await page.locator("#send-message").click()

    async def tap(self, label):
        await self.timeline.get_by_role("button", name=label, exact=True).last.click()

    async def sees(self, words):
        await expect(self.timeline).to_contain_text(words, timeout=30_000)


@asynccontextmanager
async def phone(url, height=900):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=_QUIET)
        page = await browser.new_page(viewport={"width": 420, "height": height})
        await page.goto(url)
        await page.locator("#channel-composer-input").wait_for()
        yield Screen(page)
        await browser.close()
