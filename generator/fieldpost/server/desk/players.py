"""Commanders, their links and cards, and replacing one."""

import re
import unicodedata

from fieldpost.core.problems import listed, refusal
from fieldpost.core.view import UMPIRE
from fieldpost.publish.site.links import site_url
from fieldpost.server.desk import wording
from fieldpost.server.desk.routing import Reply, Visit, action, page
from fieldpost.umpire.campaign.links import commander, holders
from fieldpost.umpire.orders.handing_over import orders_must_stand
from fieldpost.umpire.publishing.rekeying import Rekeying
from fieldpost.umpire.publishing.show import shown
from fieldpost.umpire.setup import keys
from fieldpost.umpire.setup.players import Replaced, Successor, replace_commander, unused_id
from fieldpost.umpire.setup.settings_edits import set_commander, set_site_address


def show(visit: Visit) -> str:
    campaign, loaded = visit.campaign, visit.campaign.in_force
    coming = keys.for_handing_out(campaign)
    names = {unit.id: unit.name for unit in shown(campaign, None, UMPIRE).view.units}
    formations = {
        side: {
            name: names.get(name, name)
            for name in (
                *loaded.ruleset.roster(loaded.scenario, side),
                *sorted(campaign.order_reader(side).formations),
            )
        }
        for side in loaded.sides
    }
    return visit.html(
        "players.html",
        holders=holders(campaign),
        links=keys.links(coming, _base(visit)),
        public=keys.public_link(campaign, _base(visit)),
        address=site_url(visit.root.path),
        formations=formations,
        digest=visit.digest(campaign.folder.path("campaign.yaml")),
    )


def cards(visit: Visit) -> str:
    return keys.handouts_page(keys.for_handing_out(visit.campaign), _base(visit))


def save_commander(visit: Visit) -> Reply:
    campaign = visit.campaign
    visit.refuse_if_edited(campaign.folder.path("campaign.yaml"))
    side = campaign.side(visit["side"])
    part = commander(campaign, side, visit["part"]) if visit["part"] else _new_id(visit, side)
    entry = {
        "name": visit["name"] or None,
        "email": visit["email"] or None,
        "overall": bool(visit["overall"]) or None,
        "units": visit.all("units"),
    }
    after = set_commander(campaign, side, part, entry, visit.now)
    visit.desk.unpublished = True
    said = f"{wording.sender(after, side, part)} is saved. His link works once you publish."
    return visit.done(said, page="players")


def replace(visit: Visit) -> Reply:
    campaign = visit.campaign
    side = campaign.side(visit["side"])
    old = commander(campaign, side, visit["part"])
    if visit["successor"]:
        successor = Successor(commander(campaign, side, visit["successor"]))
    else:
        successor = Successor(_new_id(visit, side), visit["name"], visit["email"] or None)
    leaving, coming = wording.sender(campaign, side, old), successor.name or successor.id
    asking = visit.ask(
        f"Hand the command to {coming}",
        f"The link of {leaving} stops sending at once, and opens nothing once you publish.",
        "This turn's orders are closed, so any that he sent stand."
        if orders_must_stand(campaign, visit.now)
        else f"His orders for this turn are set aside, and the turn waits for {coming}.",
        "The link that the side shares changes. Other commanders' links keep working.",
    )
    if asking:
        return asking
    done = replace_commander(campaign, side, old, successor, visit.now)
    said = f"{done.successor.name} has the command. Publish, and send him his link."
    return _rekeyed(visit, said, done)


def rotate(visit: Visit) -> Reply:
    whose = wording.holder(visit.campaign, visit["holder"])
    consequence = f"The link of {whose} opens nothing once you publish. Send out the new one."
    if asking := visit.ask("Make a new link", consequence):
        return asking
    done = keys.rotate(visit.campaign, visit["holder"], visit.now)
    return _rekeyed(visit, f"{whose} has a new link.", done)


def set_address(visit: Visit) -> Reply:
    set_site_address(visit.root, visit["address"])
    visit.desk.unpublished = True
    return visit.done("The links now lead to that address.", page="players")


def _base(visit: Visit) -> str:
    return (not visit["room"] and site_url(visit.root.path)) or visit.desk.players


def _new_id(visit: Visit, side: str) -> str:
    """His first name, or as much of his name as tells him from all who have commanded."""
    plain = "".join(
        c for c in unicodedata.normalize("NFKD", visit["name"]) if c.isalnum() or c == " "
    )
    words = re.findall(r"\w+", plain.casefold())
    if not words:
        raise refusal("the commander has no name", "give one")
    taken = [part.casefold() for part in visit.campaign.written.settings.sides[side].commanders]
    wishes = ["-".join(words[: length + 1])[:40] for length in range(len(words))]
    if set(wishes) <= set(taken):
        raise refusal(f"the side already has {listed(taken)}", "give more of his name")
    return unused_id(visit.campaign, side, *wishes)


def _rekeyed(visit: Visit, said: str, done: Rekeying | Replaced) -> Reply:
    came = wording.collected(visit.campaign, done.collected.items) if done.collected.items else ()
    visit.desk.unpublished = True
    visit.desk.say(*came, said, problems=done.warnings)
    return Reply(go=visit.url("players"))


ROUTES = [
    page("players", show),
    page("cards", cards),
    action("players/address", set_address),
    action("players/save", save_commander),
    action("players/replace", replace),
    action("players/rotate", rotate),
]
