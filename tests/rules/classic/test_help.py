import pytest

from wolfmoot.languages import LANGUAGES, catalogue
from wolfmoot.rules.classic import CLASSIC


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_game_its_roles_and_its_settings_are_explained(language):
    keys = [f"help-classic-{page}" for page in ("story", "howto", "win")]
    keys += [f"about-classic-{role}" for role in CLASSIC.roles]
    for setting in CLASSIC.settings:
        keys += [f"setting-{setting.name}", f"setting-{setting.name}.about"]
        keys += [f"value-{setting.name}-{choice}" for choice in setting.choices]
    assert [key for key in keys if key not in catalogue(language)] == []
