"""The results of played battles, as forms."""

from fieldpost.core.view import UMPIRE
from fieldpost.publish.composer import draw_answer
from fieldpost.server.desk.orders import file_reply
from fieldpost.server.desk.routing import Reply, Visit, action, page
from fieldpost.umpire.turns.answer_forms import filled_in, forms_of
from fieldpost.umpire.turns.in_progress import TurnInProgress


def show(visit: Visit) -> str:
    """After a rollback that kept the orders, a result can be given again."""
    campaign = visit.campaign
    if not (campaign.pending or campaign.held):
        return visit.html("battles.html", forms=[])
    run = TurnInProgress(campaign, visit.now).run()
    awaited = {wait.asked.question.id for wait in run.waits if wait.asked}
    results = {each.question.id: each for each in run.asked if not each.question.side}
    forms = []
    for asking in forms_of(results.values(), UMPIRE):
        asked, filed = results[asking.question], list[str]()
        if asking.question not in awaited and (content := asked.on_file()):
            answer, text = asked.read(content, asked.path)
            asking, told = filled_in(asking, answer), asked.read_back(answer, text, asked.path)
            filed = [line.rstrip(".") for line in told.lines if not line.startswith(" ")]
        # A draft holds changes to what is on file, and so ends with that.
        draft = f"desk/{campaign.name}/{campaign.turn}.{campaign.run}.{asking.question}"
        draft += f".{visit.digest(asked.path)}"
        forms.append((draw_answer(asking, None, draft, sends=False), filed))
    return visit.html("battles.html", forms=sorted(forms, key=lambda form: bool(form[1])))


def file_result(visit: Visit) -> Reply:
    return file_reply(visit, "Result", f"{visit['reply']}\n".encode(), None)


ROUTES = [page("battles", show), action("battles/file", file_result)]
