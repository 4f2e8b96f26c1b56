"""Skipped unless Playwright (`pip install playwright`) and a `chromium` are installed."""

import re
import shutil
import subprocess
import sys
from contextlib import ExitStack

import pytest

playwright = pytest.importorskip("playwright.sync_api")
pytestmark = pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium")

PATIENCE_MS = 90_000


class Visitor:
    def __init__(self, page):
        self.page = page
        self.wait()

    def wait(self):
        self.page.wait_for_timeout(300)
        self.page.wait_for_function("() => window.simcordPreview?.ready")

    @property
    def last_message(self):
        return self.page.locator("article.channel-message").last

    def tap(self, label):
        self.page.get_by_role("button", name=label, exact=True).last.click()
        self.wait()

    def pick(self, menu, count=1):
        """The menu's first options. Gives their labels."""
        self.last_message.get_by_role("combobox", name=menu).click()
        options = self.page.locator(".select-list:visible [role=option]")
        labels = [options.nth(index).inner_text().splitlines()[0] for index in range(count)]
        for index in range(count):
            options.nth(index).click()
        if count > 1:
            self.page.locator("#channel-name").click()
        self.wait()
        return labels

    def sees(self, text):
        self.page.get_by_text(text).last.wait_for()


@pytest.fixture
def visit():
    with ExitStack() as stack:

        def start(*options):
            command = [sys.executable, "-c", "from bot.cli import main; main()", "demo", "--no-browser"]
            demo = stack.enter_context(
                subprocess.Popen([*command, *options], stdout=subprocess.PIPE, text=True)
            )
            stack.callback(demo.terminate)
            address = re.search(r"http://127\.0\.0\.1:\S+", demo.stdout.readline())[0]
            chromium = stack.enter_context(playwright.sync_playwright()).chromium
            browser = chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": 1280, "height": 720})
            page.set_default_timeout(PATIENCE_MS)
            page.goto(address)
            return Visitor(page)

        yield start


def test_a_menu_plays_a_card_and_the_computer_answers(visit):
    visitor = visit("--game", "fighters")
    visitor.tap("Open my hand")
    [label] = visitor.pick("Play a card")
    assert label.split(maxsplit=1)[1] in visitor.last_message.locator(".embed-card").first.inner_text()
    visitor.tap("End turn")
    visitor.sees(re.compile(r"Turn [23]: Computer"))


def test_the_other_seat_picks_several_cards_from_one_menu(visit):
    visitor = visit("--both-seats")
    visitor.tap("Open my hand")
    visitor.tap("End turn")
    visitor.page.locator("#viewer-picker").select_option(index=1)
    visitor.wait()
    visitor.tap("Open my hand")
    visitor.pick("Discard cards", count=2)
    visitor.tap("Draw")
    assert "Trash 2" in visitor.last_message.inner_text()


def test_a_typed_command_is_answered_in_japanese(visit):
    visitor = visit("--game", "spirits", "--lang", "ja")
    visitor.page.locator("#channel-composer-input").press_sequentially("/hand")
    visitor.page.get_by_role("option", name="hand").first.click()
    visitor.page.keyboard.press("Enter")
    visitor.sees("used /hand")
    assert "あなたの手札" in visitor.last_message.inner_text()


def test_the_timer_acts_while_the_page_is_left_alone(visit):
    visit("--game", "detainer", "--pace", "1m").sees("ran out of time")
