"""Which pages and files a campaign has, and what is on each."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from urllib.parse import quote

from fieldpost.core.publication import Publication
from fieldpost.core.view import PUBLIC
from fieldpost.publish.files import File, Page, SecretPage, parcel
from fieldpost.publish.maps import map_files
from fieldpost.publish.pages.charts import Chart, chart
from fieldpost.publish.pages.prose import prose
from fieldpost.publish.pages.reader import Reader
from fieldpost.publish.pages.report import Report
from fieldpost.publish.pages.spreadsheets import losses_by_unit, spreadsheets
from fieldpost.publish.pages.summary import TurnSummary
from fieldpost.publish.pages.unit_histories import UnitHistories
from fieldpost.publish.templating import begin_turn, template

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def public_files(publication: Publication, site_url: str = "") -> Iterator[Page | File]:
    within, front = Reader.anyone(publication), Reader.anyone(publication, up="")
    turns: list[TurnSummary] = []
    shared: dict[str, Callable[[], bytes]] = {}
    for report in _reports(within, turns):
        name = f"turns/{report.published.turn:03}"
        title = f"{report.view.title} · {publication.title}"
        yield Page(f"{name}.html", title, _render("turn.html", within, report=report))
        latest = replace(report, reader=front)
        shared |= (files := map_files(report.published.board, publication.picture))
        # A map that refers to files finds them by another way from the front page.
        drawn = latest.map if files else report.map
        yield parcel(f"{name}.map.js", _render("frame.html", front, report=latest, map=drawn))
    yield from (File(path, content()) for path, content in shared.items())
    text = _render("front.html", front, report=latest, turns=turns, charts=_charts(front, turns))
    yield Page("index.html", publication.title, text)
    yield Page("rules.html", f"Rules · {publication.title}", _render("rules.html", front))
    yield parcel("rules.js", _render("rule.html", front, chapters=publication.rulebook.chapters))
    withdrawn = sorted({rerun.turn for rerun in publication.withdrawn if not rerun.was_ending})
    yield parcel("latest.js", json.dumps({"last": len(turns) - 1, "withdrawn": withdrawn}))
    for turn in withdrawn:
        if turn >= len(turns):
            text = _render("withdrawn_turn.html", within, turn=turn)
            yield Page(f"turns/{turn:03}.html", f"Turn {turn} · {publication.title}", text)
    for audience in publication.keys:
        reader = Reader(publication, audience, sealed=True)
        title = f"{reader.name} · {publication.title}"
        yield Page(f"{audience}/index.html", title, _render("door.html", reader), is_door=True)
    yield File("feed.xml", _feed(publication, turns, site_url))
    for name, sheet in spreadsheets(front.sides.values(), turns).items():
        yield File(name, sheet)
    if publication.declassified:
        yield File("record.json", publication.declassified.record)


def sealed_pages(publication: Publication, audience: str) -> Iterator[SecretPage]:
    reader = Reader(publication, audience, sealed=True)
    armies = [UnitHistories(side) for side in reader.own_sides]
    turns: list[TurnSummary] = []
    for report in _reports(reader, turns):
        name, text = f"{report.published.turn:03}", _render("turn.html", reader, report=report)
        if senders := report.senders:
            whole = _render("turn.html", reader, report=report, senders=senders)
            yield SecretPage(audience, name, [whole], weighed_as=text)
        else:
            yield SecretPage(audience, name, [text])
        for army in armies:
            army.add(report.view)
    pieces = template("templates/history.html").stream(
        reader=reader,
        publication=publication,
        prose=prose,
        report=report,
        turns=turns,
        charts=_charts(reader, turns),
        armies=armies,
        sheets=spreadsheets(reader.sides.values(), turns) | {"units.csv": losses_by_unit(armies)},
    )
    pieces.enable_buffering(1000)
    # The umpire's tells of every army, and so a turn of many sides counts as several.
    yield SecretPage(audience, "history", pieces, turns=len(turns) * -(-len(armies) // 3))


def preview_of_latest(publication: Publication, site: str, audience: str) -> str:
    up = f"{site}{quote(publication.name)}/"
    reader = Reader(publication, audience, sealed=audience != PUBLIC, up=up)
    return _render("turn.html", reader, report=Report.of_latest(reader), is_preview=True)


def campaign_cards(publications: Sequence[Publication]) -> str:
    """For the site's home page."""
    readers = [
        Reader.anyone(publication, up=f"{quote(publication.name)}/") for publication in publications
    ]
    reports = [Report.of_latest(reader) for reader in readers]
    return template("templates/cards.html").render(reports=reports)


def _reports(reader: Reader, summaries: list[TurnSummary]) -> Iterator[Report]:
    """One turn at a time. All that is kept of each is added to `summaries`."""
    for published in reader.publication.turns:
        begin_turn()
        report = Report(reader, published, summaries[-1] if summaries else None)
        summaries.append(report.summary)
        yield report


def _render(name: str, reader: Reader, **more: object) -> str:
    return template(f"templates/{name}").render(
        reader=reader, publication=reader.publication, prose=prose, **more
    )


def _charts(reader: Reader, turns: Sequence[TurnSummary]) -> list[Chart]:
    sides, measure = reader.sides.values(), reader.publication.rulebook.casualties
    estimated = [turn.is_estimate for turn in turns]
    qualified = "" if not any(estimated) else ", estimated" + (not estimated[-1]) * " until the end"
    charts = [
        chart(f"Victory points{qualified}", [turn.score for turn in turns], sides),
        chart(f"Casualties, in {measure}", [turn.casualties for turn in turns], sides),
    ]
    return [each for each in charts if each.curves and len(turns) > 1]


def _feed(publication: Publication, turns: Sequence[TurnSummary], site_url: str) -> str:
    """A turn enters the feed once it is resolved, again if it is re-run, and if withdrawn."""
    base = f"{site_url.rstrip('/')}/{quote(publication.name)}/" if site_url else ""
    times = publication.times()

    def updated(moment: datetime | None = None) -> str:
        return (moment or times.updated).astimezone(UTC).isoformat(timespec="seconds")

    reader = Reader(publication, PUBLIC, up=base)
    if publication.declassified:  # the feed stays as it was sent out
        turns = [Report(reader, published).summary for published in publication.turns]
    feed = _render("feed.xml", reader, turns=turns, updated=updated, resolved=times.resolved)
    return _NOT_XML.sub(" ", feed)
