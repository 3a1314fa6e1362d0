"""Internal. Slack in Socket Mode: its events in, Block Kit out."""

from wolfmoot.surfaces.slack.surface import SlackSurface

__all__ = ["SlackSurface"]
