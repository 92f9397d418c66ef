"""The order composer: a side's choices as data, and the frame that its scripts fill in."""

from markupsafe import Markup

from fieldpost.core.publication import Briefing
from fieldpost.publish.composer.menu import menu_of
from fieldpost.publish.templating import template

__all__ = ["draw_composer"]


def draw_composer(briefing: Briefing, orders_to: str | None, draft_key: str) -> Markup:
    """`draft_key` names the draft in the browser's store. Without choices there is nothing."""
    if briefing.choices is None:
        return Markup()
    return Markup(
        template("templates/composer/composer.html").render(
            menu=menu_of(briefing, briefing.choices),
            parts=briefing.parts,
            orders_to=orders_to or "",
            draft_key=draft_key,
        )
    )
