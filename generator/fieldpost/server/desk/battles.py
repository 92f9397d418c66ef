"""The results of played battles, as forms."""

from fieldpost.core.view import UMPIRE
from fieldpost.publish.composer import draw_answer
from fieldpost.server.desk.orders import file_reply
from fieldpost.server.desk.routing import Reply, Visit, action, page
from fieldpost.umpire.turns.answer_forms import filled_in, forms_of
from fieldpost.umpire.turns.in_progress import TurnInProgress
from fieldpost.umpire.turns.players_words import reported, unsettled


def show(visit: Visit) -> str:
    """After a rollback that kept the orders, a result can be given again."""
    campaign = visit.campaign
    if not (campaign.pending or campaign.held):
        return visit.html("battles.html", forms=[])
    run = TurnInProgress(campaign, visit.now).run()
    results = {each.question.id: each for each in run.asked if not each.question.side}
    forms, told = [], unsettled(campaign)
    for asking in forms_of(results.values(), UMPIRE):
        asked, words = results[asking.question], [w for w in told if w.question == asking.question]
        answer = asked.answer_on_file()
        lines = asked.read_back(answer, "", asked.path).lines if answer else []
        filed = [line.rstrip(".") for line in lines if not line.startswith(" ")]
        # A draft holds changes to what is on file, and so ends with that.
        draft = f"desk/{campaign.name}/{campaign.turn}.{campaign.run}.{asking.question}"
        draft += f".{visit.digest(asked.path)}"
        form = draw_answer(filled_in(asking, answer or reported(words)), None, draft, sends=False)
        forms.append((form, filed, words))
    return visit.html("battles.html", forms=sorted(forms, key=lambda form: bool(form[1])))


def file_result(visit: Visit) -> Reply:
    return file_reply(visit, "Result", f"{visit['reply']}\n".encode())


ROUTES = [page("battles", show), action("battles/file", file_result)]
