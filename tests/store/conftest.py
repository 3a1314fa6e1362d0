from concurrent.futures import ThreadPoolExecutor

import pytest
from click.testing import CliRunner

from wolfmoot.cli import main


@pytest.fixture
def wolfmoot(tmp_path, monkeypatch):
    """Runs a command on a database: in this process, but not on the test's event loop."""

    def run(url, *words):
        options = {"env": {"WOLFMOOT_DATABASE": url}, "catch_exceptions": False}
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(CliRunner().invoke, main, words, **options).result()

    monkeypatch.chdir(tmp_path)
    return run
