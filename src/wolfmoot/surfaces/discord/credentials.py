"""What `wolfmoot doctor` finds out about Discord. It never connects to the gateway."""

import discord

from wolfmoot.model.finding import Finding
from wolfmoot.surfaces.discord import advice
from wolfmoot.surfaces.discord.client import Client
from wolfmoot.surfaces.discord.errors import TROUBLE, cause_of


async def examine(client: Client, token: str) -> list[Finding]:
    try:
        await client.log_in(token)
    except discord.LoginFailure:
        return [Finding(False, advice.BAD_TOKEN, advice.NEW_TOKEN)]
    except TROUBLE as error:
        mend = "Check the network, and WOLFMOOT_DISCORD_API_URL if it is set."
        return [Finding(False, f"Discord cannot be reached: {cause_of(error)}.", mend)]
    finally:
        await client.shut()
    findings = [Finding(True, f"Discord accepts DISCORD_TOKEN, as {client.user}.")]
    flags = client.application_flags
    if flags.gateway_message_content or flags.gateway_message_content_limited:
        findings.append(Finding(True, "The Message Content intent is on."))
    else:
        findings.append(Finding(False, advice.NO_INTENT, advice.TURN_ON_INTENT))
    if client.application and client.application.interactions_endpoint_url:
        text = "An Interactions Endpoint URL is set, so no click or slash command reaches Wolfmoot."
        findings.append(Finding(False, text, f"Clear it at {advice.PORTAL}, General Information."))
    return findings
