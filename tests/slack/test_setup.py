"""The app that `wolfmoot setup slack` describes."""

import json
import os
from pathlib import Path

import jsonschema
import pytest

from wolfmoot.surfaces.slack.setup import instructions, manifest


def test_the_manifest_passes_slacks_schema():
    path = os.environ.get("SLACK_MANIFEST_SCHEMA")
    if not path:
        reason = "SLACK_MANIFEST_SCHEMA should name the v1 schema from slackapi/manifest-schema"
        assert not os.environ.get("CI"), reason
        pytest.skip(reason)
    schema = jsonschema.Draft7Validator(json.loads(Path(path).read_text(encoding="utf-8")))
    assert [error.message for error in schema.iter_errors(manifest())] == []
    assert not schema.is_valid({**manifest(), "display_information": {"name": "x" * 36}})


def test_the_instructions_end_in_the_manifest():
    steps, brace, rest = instructions().partition("{")
    assert json.loads(brace + rest) == manifest()
    assert all(word in steps for word in ("SLACK_BOT_TOKEN", "SLACK_APP_TOKEN", "/invite"))
    assert all(word in steps for word in ("WOLFMOOT_LANG", "werewolf lang", "WOLFMOOT_PUBLIC_URL"))


def test_the_manual_explains_every_scope():
    manual = (Path(__file__).parents[2] / "docs" / "slack.md").read_text(encoding="utf-8")
    assert [s for s in manifest()["oauth_config"]["scopes"]["bot"] if f"`{s}`" not in manual] == []
