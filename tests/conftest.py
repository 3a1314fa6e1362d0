import os

import pytest
import structlog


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


@pytest.fixture(params=["sqlite"])
def location(tmp_path):
    """An empty database of each kind, as WOLFMOOT_DATABASE would name it."""
    return str(tmp_path / "wolfmoot.db")
