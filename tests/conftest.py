import gc
import os

import pytest
import structlog

from tests import postgres, webkit


@pytest.fixture(autouse=True)
def own_environment(monkeypatch):
    """No test may pick up a developer's tokens or proxy, and so reach a real service."""
    for name in list(os.environ):
        ours = name.startswith("WOLFMOOT_") or name.endswith(("_BOT_TOKEN", "_APP_TOKEN"))
        if ours or name == "DISCORD_TOKEN" or name.upper().endswith("_PROXY"):
            monkeypatch.delenv(name)


def pytest_configure():
    # The default traceback, with every local variable, takes seconds to draw.
    plain = structlog.dev.ConsoleRenderer(exception_formatter=structlog.dev.plain_traceback)
    structlog.configure(processors=[structlog.processors.add_log_level, plain])


def pytest_collection_finish():
    # Or the collector would keep walking every imported module and collected test.
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_terminal_summary(terminalreporter):
    if not postgres.programs():
        terminalreporter.line(f"Left out: every test on PostgreSQL. {postgres.MISSING}.")
    if not webkit.installed():
        terminalreporter.line(f"Left out: the game in WebKit. {webkit.MISSING}.")


@pytest.fixture(scope="session")
def cluster():
    """A running PostgreSQL."""
    if not postgres.programs():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(postgres.MISSING)
    with postgres.cluster() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgres"])
def location(request, tmp_path):
    """An empty database of each kind, as WOLFMOOT_DATABASE would name it."""
    if request.param == "postgres":
        return request.getfixturevalue("cluster").emptied()
    return str(tmp_path / "wolfmoot.db")
