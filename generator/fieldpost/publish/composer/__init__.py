"""The order composer."""

from markupsafe import Markup

from fieldpost.core.edition import Briefing
from fieldpost.publish.templating import template


def draw_composer(briefing: Briefing, orders_to: str | None, draft_key: str) -> Markup:
    return Markup(template("templates/composer/composer.html").render(briefing=briefing))
