"""The form that answers one of a waiting turn's questions, for `composer_answer.js`."""

from markupsafe import Markup

from fieldpost.core.answer_forms import Asking
from fieldpost.publish.templating import template


def draw_answer(
    asking: Asking, orders_to: str | None, draft_key: str, sends: bool = True
) -> Markup:
    """Without `sends`, the reply is kept in a field named `reply`, for a form around it to post."""
    return Markup(
        template("templates/composer/answer.html").render(
            asking=asking,
            fields=[(type(field).__name__, field) for field in asking.form.fields],
            orders_to=orders_to or "",
            draft_key=draft_key,
            sends=sends,
        )
    )
