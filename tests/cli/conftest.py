import os

import pytest
from click.testing import CliRunner

from wolfmoot.cli import main


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty working directory, and a data directory beneath it."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    return tmp_path


@pytest.fixture
def wolfmoot():
    """Runs a command in this process."""

    def run(*arguments, **environment):
        before = dict(os.environ)
        result = CliRunner().invoke(main, arguments, env=environment, catch_exceptions=False)
        assert dict(os.environ) == before
        return result

    return run
