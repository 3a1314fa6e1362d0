import pytest

from tests.host.chat import Chat
from tests.hosting import FakeClock


@pytest.fixture
async def chat(location):
    async with Chat().hosted(location, FakeClock()) as chat:
        yield chat
