"""Which pages and files a campaign has, and what is on each."""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC
from urllib.parse import quote

from fieldpost.core.edition import Edition
from fieldpost.core.view import PUBLIC
from fieldpost.publish.charts import Chart, chart
from fieldpost.publish.files import File, Page, SecretPage, parcel
from fieldpost.publish.forces import histories
from fieldpost.publish.prose import prose
from fieldpost.publish.reader import Reader
from fieldpost.publish.report import Report
from fieldpost.publish.spreadsheets import losses_by_unit, spreadsheets
from fieldpost.publish.templating import template

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def rendered(edition: Edition, audience: str) -> dict[str, str]:
    """Every text that `audience` can read, by its path in the site, before sealing."""
    files: list[Page | File | SecretPage] = [*public_files(edition)]
    if audience != PUBLIC:
        files += sealed_pages(edition, audience)
    texts = {f"{edition.name}/{file.path}": file.text for file in files}
    return {"index.html": campaign_cards([edition]), **texts}


def public_files(edition: Edition, site_url: str = "") -> Iterator[Page | File]:
    within, front = Reader.anyone(edition), Reader.anyone(edition, up="")
    for issue in edition.issues:
        report, name = Report(within, issue), f"turns/{issue.turn:03}"
        title = f"{report.view.title} · {edition.title}"
        yield Page(f"{name}.html", title, _render("turn.html", within, report=report))
        frame = _render("frame.html", front, report=Report(front, issue), map=report.map)
        yield parcel(f"{name}.map.js", frame)
    latest = Report(front, front.latest)
    text = _render("front.html", front, report=latest, charts=_charts(front))
    yield Page("index.html", edition.title, text)
    yield Page("rules.html", f"Rules · {edition.title}", _render("rules.html", front))
    for audience in edition.keys:
        reader = Reader(edition, audience, sealed=True)
        title = f"{reader.name} · {edition.title}"
        yield Page(f"{audience}/index.html", title, _render("door.html", reader), is_door=True)
    yield File("feed.xml", _feed(edition, site_url))
    for name, sheet in spreadsheets(front).items():
        yield File(name, sheet)
    if edition.declassified:
        yield File("record.json", edition.declassified.record.decode())


def sealed_pages(edition: Edition, audience: str) -> Iterator[SecretPage]:
    reader = Reader(edition, audience, sealed=True)
    for issue in edition.issues:
        text = _render("turn.html", reader, report=Report(reader, issue))
        yield SecretPage(audience, f"{issue.turn:03}", text)
    armies = [histories(reader.views, side) for side in reader.own_sides]
    text = _render(
        "history.html",
        reader,
        report=Report(reader, reader.latest),
        charts=_charts(reader),
        armies=armies,
        sheets=spreadsheets(reader) | {"units.csv": losses_by_unit(armies)},
    )
    yield SecretPage(audience, "history", text, turns=len(edition.issues))


def campaign_cards(editions: Sequence[Edition]) -> str:
    """For the site's home page."""
    readers = [Reader.anyone(edition, up=f"{quote(edition.name)}/") for edition in editions]
    reports = [Report(reader, reader.latest) for reader in readers]
    return template("templates/cards.html").render(reports=reports)


def _render(name: str, reader: Reader, **more: object) -> str:
    return template(f"templates/{name}").render(
        reader=reader, edition=reader.edition, prose=prose, **more
    )


def _charts(reader: Reader) -> list[Chart]:
    views, sides = reader.views, reader.sides.values()
    measure = reader.edition.rulebook.casualties
    return [
        chart("Victory points", [view.score for view in views], sides),
        chart(f"Casualties, in {measure}", [view.casualties for view in views], sides),
    ]


def _feed(edition: Edition, site_url: str) -> str:
    """A turn enters the feed once it is resolved, and again if it is re-run."""
    base = f"{site_url.rstrip('/')}/{quote(edition.name)}/" if site_url else ""

    def updated(turn: int = -1) -> str:
        moment = edition.resolved.get(turn, edition.updated)
        return moment.astimezone(UTC).isoformat(timespec="seconds")

    feed = _render("feed.xml", Reader(edition, PUBLIC, up=base), updated=updated)
    return _NOT_XML.sub(" ", feed)
