"""The manual against the product."""

import doctest
import re
from pathlib import Path

import pytest

from wolfmoot.cli import main
from wolfmoot.cli.settings import Settings
from wolfmoot.host.commands.registry import COMMANDS
from wolfmoot.host.commands.syntax import korean_forms
from wolfmoot.rules.codec import kinds_of
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.games import GAMES

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def read(page):
    return (ROOT / "docs" / page).read_text(encoding="utf-8")


def test_the_python_examples_run():
    outcome = doctest.testfile(str(ROOT / "docs/python-api.md"), False, encoding="utf-8")

    assert outcome.attempted > 10
    assert outcome.failed == 0


def test_every_event_is_listed_with_its_fields():
    rows = re.findall(r"^\| `(\w+)` \|(.*?)\|", read("events.md"), re.MULTILINE)

    listed = {kind: tuple(re.findall(r"\w+", fields)) for kind, fields in rows}
    assert listed == {e.__struct_config__.tag: e.__struct_fields__ for e in kinds_of(Event)}


def test_every_chat_command_is_listed():
    assert set(re.findall(r"^\| `(\w+)", read("commands.md"), re.MULTILINE)) == set(COMMANDS)
    assert set(re.findall(r"`!([가-힣]+)`[ ,]", read("commands.md"))) == set(korean_forms())


def test_every_command_and_variable_of_the_server_is_listed():
    page = read("settings.md")

    assert set(re.findall(r"`wolfmoot (\w+)", page)) == set(main.commands)
    assert set(re.findall(r"`([A-Z]+_[A-Z_]+)`", page)) == set(Settings().shown())


@pytest.mark.parametrize("game", GAMES)
def test_every_role_and_setting_of_a_game_is_described(game):
    page = read(f"{game}.md").lower() + read("commands.md")

    assert [s.name for s in GAMES[game].settings if f"`{s.name}`" not in page] == []
    assert [id for id in GAMES[game].roles if f"| {id.replace('_', ' ')} " not in page] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
