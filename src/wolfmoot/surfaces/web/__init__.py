"""Internal. The browser table: three pages, one WebSocket, and a thin client in `static`."""

from wolfmoot.surfaces.web.surface import WebSurface

__all__ = ["WebSurface"]
