"""Installs Wolfmoot outside the checkout, and has it serve and play both games.

`python -m tests.installed` installs a wheel built from the checkout; with `--git`, its last commit.
"""

import asyncio
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import aiohttp

ROOT = Path(__file__).resolve().parent.parent


def install(folder, from_git):
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
    if from_git:
        source = f"git+{ROOT.as_uri()}"
    else:
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True)
        (source,) = folder.glob("*.whl")
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder / "venv"], check=True)
    into = [*pip, "--python", folder / "venv/bin/python", "install", "--no-compile"]
    subprocess.run([*into, "--constraint", ROOT / "constraints.txt", source], check=True)
    return folder / "venv/bin/wolfmoot"


async def play(http, url, game, language):
    page = await http.post(f"{url}/?lang={language}", data={"play": game})
    files = re.findall(r'"(/static/[^"]+)"', await page.text())
    assert files
    for file in files:
        await http.get(url + file)
    async with http.ws_connect(f"{page.url.with_query(v=1, lang=language)}") as socket:
        # A game that nobody has played would be cancelled.
        for command in ("me", "leave"):
            await socket.send_json({"type": "command", "text": command})
        async for message in socket:
            table = message.json().get("table")
            if isinstance(table, dict) and table["stage"] in ("over", "closed"):
                assert table["stage"] == "over", table["notes"]
                await http.get(f"{page.url.with_query(None)}/replay")
                return table["ending"]["title"]
    raise AssertionError("the socket closed before the game ended")


async def check(command, folder):
    settings = {"WOLFMOOT_DATABASE": "wolfmoot.db", "WOLFMOOT_TIME_SCALE": "0.02"}
    server = await asyncio.create_subprocess_exec(
        *(command, "serve", "--port", "0"),
        cwd=folder,
        env={"PATH": os.defpath, **settings},
        stdout=subprocess.PIPE,
    )
    jar = aiohttp.CookieJar(unsafe=True)
    try:
        async with (
            asyncio.timeout(120),
            aiohttp.ClientSession(cookie_jar=jar, raise_for_status=True) as http,
        ):
            url = (await server.stdout.readline()).decode().split()[-1]
            for game, language in (("classic", "zh-TW"), ("one-night", "ko")):
                print(f"{game}: {await play(http, url, game, language)}")
    finally:
        server.terminate()
        await server.wait()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        asyncio.run(check(install(Path(name), "--git" in sys.argv), Path(name)))
