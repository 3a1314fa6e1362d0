"""Who did something in Slack, where, and how they can be answered."""

from msgspec import Struct


class Origin(Struct, frozen=True):
    id: str
    """The event's id, which is the same each time that Slack delivers it."""
    account: str
    handle: str
    """The name that came with the event, for when Slack will not give a better one."""
    conversation: str
    private: bool
    """Whether the conversation is a direct message, with one person or several."""
    response_url: str = ""
    trigger: str = ""
    thread: str = ""
    pressed: str = ""
    """The `ts` of the message whose button was pressed."""
    ephemeral: bool = False
    """Whether that message is shown to the presser alone."""
