"""The scenario editor: from a picture and a spreadsheet to a campaign."""

from fieldpost.server.desk.editor.routes import ROUTES

__all__ = ["ROUTES"]
