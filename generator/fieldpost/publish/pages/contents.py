"""Which pages and files a campaign has, and what is on each."""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC
from urllib.parse import quote

from fieldpost.core.publication import Publication
from fieldpost.core.view import PUBLIC
from fieldpost.publish.files import File, Page, SecretPage, parcel
from fieldpost.publish.pages.charts import Chart, chart
from fieldpost.publish.pages.forces import histories
from fieldpost.publish.pages.prose import prose
from fieldpost.publish.pages.reader import Reader
from fieldpost.publish.pages.report import Report
from fieldpost.publish.pages.spreadsheets import losses_by_unit, spreadsheets
from fieldpost.publish.templating import template

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def public_files(publication: Publication, site_url: str = "") -> Iterator[Page | File]:
    within, front = Reader.anyone(publication), Reader.anyone(publication, up="")
    for published in publication.turns:
        report, name = Report(within, published), f"turns/{published.turn:03}"
        title = f"{report.view.title} · {publication.title}"
        yield Page(f"{name}.html", title, _render("turn.html", within, report=report))
        frame = _render("frame.html", front, report=Report(front, published), map=report.map)
        yield parcel(f"{name}.map.js", frame)
    latest = Report(front, front.latest)
    text = _render("front.html", front, report=latest, charts=_charts(front))
    yield Page("index.html", publication.title, text)
    yield Page("rules.html", f"Rules · {publication.title}", _render("rules.html", front))
    for audience in publication.keys:
        reader = Reader(publication, audience, sealed=True)
        title = f"{reader.name} · {publication.title}"
        yield Page(f"{audience}/index.html", title, _render("door.html", reader), is_door=True)
    yield File("feed.xml", _feed(publication, site_url))
    for name, sheet in spreadsheets(front).items():
        yield File(name, sheet)
    if publication.declassified:
        yield File("record.json", publication.declassified.record.decode())


def sealed_pages(publication: Publication, audience: str) -> Iterator[SecretPage]:
    reader = Reader(publication, audience, sealed=True)
    for published in publication.turns:
        text = _render("turn.html", reader, report=Report(reader, published))
        yield SecretPage(audience, f"{published.turn:03}", text)
    armies = [histories(reader.views, side) for side in reader.own_sides]
    text = _render(
        "history.html",
        reader,
        report=Report(reader, reader.latest),
        charts=_charts(reader),
        armies=armies,
        sheets=spreadsheets(reader) | {"units.csv": losses_by_unit(armies)},
    )
    yield SecretPage(audience, "history", text, turns=len(publication.turns))


def campaign_cards(publications: Sequence[Publication]) -> str:
    """For the site's home page."""
    readers = [
        Reader.anyone(publication, up=f"{quote(publication.name)}/") for publication in publications
    ]
    reports = [Report(reader, reader.latest) for reader in readers]
    return template("templates/cards.html").render(reports=reports)


def _render(name: str, reader: Reader, **more: object) -> str:
    return template(f"templates/{name}").render(
        reader=reader, publication=reader.publication, prose=prose, **more
    )


def _charts(reader: Reader) -> list[Chart]:
    views, sides = reader.views, reader.sides.values()
    measure = reader.publication.rulebook.casualties
    return [
        chart("Victory points", [view.score for view in views], sides),
        chart(f"Casualties, in {measure}", [view.casualties for view in views], sides),
    ]


def _feed(publication: Publication, site_url: str) -> str:
    """A turn enters the feed once it is resolved, and again if it is re-run."""
    base = f"{site_url.rstrip('/')}/{quote(publication.name)}/" if site_url else ""

    def updated(turn: int = -1) -> str:
        moment = publication.resolved.get(turn, publication.updated)
        return moment.astimezone(UTC).isoformat(timespec="seconds")

    feed = _render("feed.xml", Reader(publication, PUBLIC, up=base), updated=updated)
    return _NOT_XML.sub(" ", feed)
