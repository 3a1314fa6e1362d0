"""Games played to their end, for the pages that come afterwards."""

import re
from contextlib import aclosing

from msgspec import json

from wolfmoot.model.person import WEB, Channel
from wolfmoot.model.request import Request


async def finished(site, game, *names, commands=("addbot 5 sharp",), says=""):
    """The people take the first choice that they are offered. The first says `says` once."""
    clients = await site.table(game, *names, commands=(*commands, "set night quick", "start"))
    await play_out(site, clients, says)
    return clients


async def play_out(site, clients, says=""):
    """Through the host, since a socket would soon refuse so many actions as too fast."""
    code = clients[0].path.removeprefix("/t/")
    async with aclosing(site.host.follow(code)) as snapshots:
        people = (await anext(snapshots)).table.people
    while clients[0].table["stage"] == "playing":
        for client in clients:
            request = Request(people[client.you["seat"]], "", Channel(WEB, "", code), "en")
            if says and client is clients[0] and "table" in client.you["rooms"]:
                assert not (await site.host.talk(request, says, "table")).refused
                says = ""
            for prompt in client.you["prompts"]:
                if prompt["deadline"] and not prompt["answer"]:
                    first = prompt["choices"][0]
                    choices = prompt["paired"][:2] if first in prompt["paired"] else [first]
                    await site.host.answer(request, prompt["id"], choices)
        await site.wait(6)
    assert not says, "the first player never got to talk"


async def fetch(site, path, cookie=None):
    async with site.http.get(site.url + path, headers=cookie) as response:
        return response, await response.text()


async def story(site, path, query=""):
    """What the replay's page is given to step through."""
    _, page = await fetch(site, f"{path}/replay{query}")
    return json.decode(re.search(r'id="replay">(.*?)</script>', page)[1])


def seen_by(replay, viewer):
    return [step for step in replay["steps"] if viewer in step.get("viewers", [viewer])]
