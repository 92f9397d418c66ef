"""The order composer and the answer forms: data from the game, in frames that scripts fill in."""

from markupsafe import Markup

from fieldpost.core.publication import Briefing
from fieldpost.publish.composer.answers import draw_answer
from fieldpost.publish.composer.menu import menu_of
from fieldpost.publish.templating import template

__all__ = ["draw_answer", "draw_composer"]


def draw_composer(briefing: Briefing, orders_to: str | None, draft_key: str) -> Markup:
    """`draft_key` names the draft in the browser's store. Without choices there is nothing.

    Up to its last slash, the key is the same for all of a reader's turns.
    """
    if briefing.choices is None:
        return Markup()
    return Markup(
        template("templates/composer/composer.html").render(
            menu=menu_of(briefing, briefing.choices),
            standing=briefing.choices.standing,
            orders_to=orders_to or "",
            draft_key=draft_key,
        )
    )
