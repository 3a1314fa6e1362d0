"""Games carried to a wanted moment by programs, for a test to take over from there."""

from tests.web.serving import by_role

NAMES = ("Ann", "Bo", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou")
MOVING = "deck werewolf, seer, robber, troublemaker, drunk, 2 villager"
"""Seven One Night cards, with every way for one to move."""


class Party:
    def __init__(self, site, clients):
        self.site, self.clients, self.host = site, clients, clients[0]

    @classmethod
    async def deal(cls, site, game="classic", players=6, *commands, names=NAMES):
        commands = ("set night quick", *commands, "start")
        return cls(site, await site.table(game, *names[:players], commands=commands))

    table = property(lambda self: self.host.table)

    def the(self, role):
        return by_role(self.clients, role)[0]

    def every(self, role):
        return by_role(self.clients, role)

    def asked(self, kind):
        return next((client for client in self.clients if client.prompt(kind)), None)

    async def play_to(self, kind, **choices):
        """On to a prompt of this kind, or a condition. `choices` gives answers by kind."""
        reached = kind if callable(kind) else lambda: self.asked(kind)
        for _ in range(600):
            if reached():
                return self.asked(kind)
            await self.step(**choices)
        raise AssertionError(f"The game never came to {kind}: {self.table['heading']}")

    async def finish(self, **choices):
        await self.play_to(lambda: self.table["stage"] == "over", **choices)

    async def step(self, but=(), **choices):
        """Everyone who is asked answers, or else a little time passes."""
        waiting = [(c, prompt) for c in self.clients if c not in but and (prompt := due(c))]
        for client, prompt in waiting:
            choice = choices.get(prompt["kind"], harmless(prompt))
            choice = choice(client) if callable(choice) else choice
            given = choice if isinstance(choice, list) else [choice]
            await client.answer(prompt["kind"], *(getattr(one, "seat", one) for one in given))
        await self.site.wait(0 if waiting else 5)


def due(client):
    return next((p for p in client.you["prompts"] if p["deadline"] and not p["answer"]), None)


def first(kind, count=1):
    return lambda client: client.prompt(kind)["choices"][:count]


def harmless(prompt):
    return "pass" if "pass" in prompt["choices"] else prompt["choices"][0]
