"""Calls to Slack's Web API. Whatever goes wrong comes out as a `SendFailed`."""

import logging
from contextlib import nullcontext
from typing import Any

import aiohttp
import structlog
from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_client import AsyncWebClient
from slack_sdk.web.async_slack_response import AsyncSlackResponse
from slack_sdk.webhook.async_client import AsyncWebhookClient

from wolfmoot.host import Host
from wolfmoot.host.rate_limit import SlidingWindow
from wolfmoot.host.surface import SendFailed, TryLater
from wolfmoot.model.proxy import Proxy
from wolfmoot.surfaces.slack.errors import CURES, RATE_LIMITED, TokenRefused, failure
from wolfmoot.surfaces.slack.limits import METHOD_LIMITS

log = structlog.get_logger()

TIMEOUT = 10.0
_USUAL_WAIT = 30.0
_TOKEN_CHECKS = ("auth.test", "apps.connections.open")

# The library logs whole messages and socket addresses, and so roles and tickets.
SILENT = logging.Logger("slack_sdk", logging.CRITICAL + 1)


class Api:
    def __init__(self, host: Host, token: str, url: str | None, proxy: Proxy) -> None:
        self.proxy = proxy
        self._clock = host.clock
        self._scale = host.time_scale
        # The library's own retries post twice when a connection drops, so the outbox retries.
        self.client = AsyncWebClient(
            token,
            base_url=url or AsyncWebClient.BASE_URL,
            retry_handlers=[],
            logger=SILENT,
        )
        # Given None, each of the library's clients would read HTTPS_PROXY, but not NO_PROXY.
        self.client.proxy = proxy.to(self.client.base_url)
        self._windows = {
            method: SlidingWindow(calls, seconds * self._scale)
            for method, (calls, seconds) in METHOD_LIMITS.items()
        }
        self._limited: dict[str, tuple[float, float]] = {}
        self.refusal = ""
        """Why Slack refuses the bot token. While it does, only the tokens' checks go out."""

    def open(self) -> None:
        self.client.session = aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=TIMEOUT))

    async def close(self) -> None:
        session, self.client.session = self.client.session, None
        if session:
            await session.close()

    async def call(self, method: str, **arguments: Any) -> AsyncSlackResponse:
        window = self._windows.get(method)
        self._refuse_if_futile(method)
        async with window.slot() if window else nullcontext():
            self._refuse_if_futile(method)
            request = getattr(self.client, method.replace(".", "_"))
            try:
                response: AsyncSlackResponse = await request(**arguments)
            except SlackApiError as error:
                raise self._failure(method, error.response) from None
            except aiohttp.ClientHttpProxyError as error:
                raise TryLater(f"the proxy answered HTTP {error.status}") from None
            # The library trips over an answer that is not a JSON object with AttributeError.
            except (aiohttp.ClientError, OSError, ValueError, AttributeError) as error:
                raise TryLater(type(error).__name__) from None
        if method == "auth.test":
            self.refusal = ""
        return response

    async def respond(self, url: str, content: dict[str, Any], *, replace: bool = False) -> None:
        """Answer a command or a click so that only its sender sees it.

        With `replace`, the answer takes the place of the message that was clicked.
        """
        # Without the last two, a private answer could take the place of a public ballot.
        await self._hook(
            url, {**content, "response_type": "ephemeral", "replace_original": replace}
        )

    async def remove_clicked(self, url: str) -> None:
        await self._hook(url, {"delete_original": True})

    async def _hook(self, url: str, body: dict[str, Any]) -> None:
        hook = AsyncWebhookClient(
            url, session=self.client.session, retry_handlers=[], logger=SILENT
        )
        hook.proxy = self.proxy.to(url)
        try:
            response = await hook.send_dict(body)
        except (aiohttp.ClientError, OSError, ValueError) as error:
            raise TryLater(type(error).__name__) from None
        if response.status_code != 200:
            raise TryLater(f"HTTP {response.status_code}")

    def _refuse_if_futile(self, method: str) -> None:
        if self.client.session is None:
            raise TryLater("stopped")
        if self.refusal and method not in _TOKEN_CHECKS:
            raise TokenRefused(self.refusal)
        since, wait = self._limited.get(method, (0, 0))
        # If the clock has gone back, Slack is asked again.
        if 0 <= (passed := self._clock.now() - since) < wait:
            raise TryLater("ratelimited", wait - passed)

    def _failure(self, method: str, response: object) -> SendFailed:
        if not isinstance(response, AsyncSlackResponse):
            return TryLater("unreadable answer")
        code = str(response.data.get("error", "")) if isinstance(response.data, dict) else ""
        if response.status_code == 429 or code in RATE_LIMITED:
            wait = self._wait(response.headers.get("Retry-After", ""))
            self._limited[method] = self._clock.now(), wait
            return TryLater("ratelimited", wait)
        if not code or response.status_code >= 500:
            return TryLater(f"HTTP {response.status_code}")
        if code in CURES and method not in _TOKEN_CHECKS:
            log.error("slack app is set up wrongly", method=method, cause=code, mend=CURES[code])
        failed = failure(code)
        if isinstance(failed, TokenRefused) and method != "apps.connections.open":
            self.refusal = code
        return failed

    def _wait(self, retry_after: str) -> float:
        """Seconds to wait after a rate limit. The time scale applies only if Slack names none."""
        try:
            return min(3600.0, float(retry_after))
        except ValueError:
            return _USUAL_WAIT * self._scale
