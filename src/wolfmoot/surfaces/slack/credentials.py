"""Tries the two tokens, and says how to mend one that is wrong."""

from wolfmoot.host.surface import SendFailed, TryLater
from wolfmoot.model.finding import Finding
from wolfmoot.surfaces.slack.api import Api
from wolfmoot.surfaces.slack.errors import CURES, TokenRefused
from wolfmoot.surfaces.slack.setup import DM_SCOPE, NEEDED_SCOPES

BOT = "SLACK_BOT_TOKEN"
APP = "SLACK_APP_TOKEN"
_PREFIXES = {BOT: "xoxb-", APP: "xapp-"}
_MENDS = {
    BOT: f"Set {BOT} to the Bot User OAuth Token (xoxb-...) under Install App in the app's "
    "settings at https://api.slack.com/apps.",
    APP: f"Set {APP} to a token (xapp-...) with the scope connections:write, generated under "
    "Basic Information > App-Level Tokens in the app's settings, and turn on Socket Mode there.",
}


class BadToken(Exception):
    def __init__(self, text: str, mend: str) -> None:
        super().__init__(f"{text} {mend}")
        self.finding = Finding(False, text, mend)


class Tokens:
    """Holds and checks the tokens. A check raises `BadToken`, or `TryLater` if Slack is down."""

    def __init__(self, api: Api, bot_token: str, app_token: str) -> None:
        self._api = api
        self.bot_token = bot_token.strip()
        self.app_token = app_token.strip()
        self.space = ""
        """The workspace's id. Guests from other organisations count as playing in it too."""
        self.bot = ""
        """The bot's own account."""

    async def admit(self) -> str:
        """Return the URL for one new socket, first checking the bot token if that is in doubt."""
        if not self.space or self._api.refusal:
            await self._check_bot()
        return await self._socket_url()

    async def findings(self) -> list[Finding]:
        found = [await self._finding(variable) for variable in (BOT, APP)]
        return list(dict.fromkeys(found))

    async def _finding(self, variable: str) -> Finding:
        try:
            if variable == BOT:
                return Finding(True, await self._check_bot())
            await self._socket_url()
            return Finding(True, f"{APP} can open Socket Mode connections.")
        except BadToken as bad:
            return bad.finding
        except TryLater as failed:
            mend = "Check the network, HTTPS_PROXY and WOLFMOOT_SLACK_API_URL, then try again."
            return Finding(False, f"Slack did not answer ({failed}).", mend)

    async def _check_bot(self) -> str:
        self._check_form(BOT)
        try:
            response = await self._api.call("auth.test")
        except SendFailed as failed:
            raise _blame(BOT, failed) from None
        listed = response.headers.get("x-oauth-scopes")
        scopes = listed.replace(",", " ").split() if listed is not None else None
        if scopes is not None and (missing := [s for s in NEEDED_SCOPES if s not in scopes]):
            raise BadToken(f"{BOT} lacks the scopes {', '.join(missing)}.", CURES["missing_scope"])
        self.space, self.bot = response["team_id"], response["user_id"]
        works = f"{BOT} works in the workspace {response.get('team', self.space)}."
        if scopes is not None and DM_SCOPE not in scopes:
            return f"{works} Without {DM_SCOPE}, what is typed in a DM to it goes unheard."
        return works

    async def _socket_url(self) -> str:
        self._check_form(APP)
        try:
            response = await self._api.call("apps.connections.open", app_token=self.app_token)
        except SendFailed as failed:
            raise _blame(APP, failed) from None
        return str(response["url"])

    def _check_form(self, variable: str) -> None:
        token = self.bot_token if variable == BOT else self.app_token
        prefix = _PREFIXES[variable]
        if self.bot_token.startswith("xapp-") and self.app_token.startswith("xoxb-"):
            mend = f"{BOT} takes the one that starts with xoxb-, and {APP} the one with xapp-."
            raise BadToken(f"{BOT} and {APP} are swapped.", mend)
        if not token:
            raise BadToken(f"{variable} is not set, and Slack needs both tokens.", _MENDS[variable])
        if not token.startswith(prefix):
            raise BadToken(f"{variable} does not start with {prefix}.", _MENDS[variable])
        if not all("!" <= char <= "~" for char in token):
            raise BadToken(f"{variable} holds a space or a stray character.", _MENDS[variable])


def _blame(variable: str, failed: SendFailed) -> Exception:
    if isinstance(failed, TryLater) and not isinstance(failed, TokenRefused):
        return failed
    return BadToken(f"Slack refuses {variable} ({failed}).", _MENDS[variable])
