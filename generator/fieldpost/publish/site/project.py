"""The folder of the plain project: the GM's pages, our assets, and the campaigns' files."""

import html
import json
import re
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path

from mkdocs.utils import is_markdown_file

from fieldpost.core.problems import Source, refusal
from fieldpost.core.publication import Publication
from fieldpost.publish.files import File, Page
from fieldpost.publish.pages.contents import campaign_cards
from fieldpost.publish.pages.search import digest
from fieldpost.publish.site.bundles import bundles
from fieldpost.publish.site.own_config import OwnConfig
from fieldpost.publish.site.staged_config import HOME_PAGES, OVERRIDES, own_theme
from fieldpost.publish.templating import PACKAGE

CARDS_HERE = b"<!-- campaigns -->"
_TEMPLATE = "fieldpost.html"
_NOT_YAML = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


class Project:
    def __init__(self, own: OwnConfig, folder: Path) -> None:
        self.own, self.folder, self.docs = own, folder, folder / "docs"
        self.own_docs = own.text("docs_dir", "docs")
        self.own_files = list(self._files_in("docs_dir", self.own_docs))
        self.home = next((page for page in HOME_PAGES if page in self.own_files), HOME_PAGES[0])
        self.taken = {_address(file): file for file in self.own_files}
        self.bodies: dict[str, str] = {}

    @property
    def own_pages(self) -> list[str]:
        """The home page comes first."""
        pages = (file for file in self.own_files if is_markdown_file(file))
        return [self.home, *(page for page in pages if page not in HOME_PAGES)]

    def begin(self) -> Path:
        """Copy in the theme and the GM's own files, and return the project's folder."""
        self.docs.mkdir(parents=True, exist_ok=True)
        _copy(PACKAGE / "theme", [_TEMPLATE, "404.html"], self.folder / OVERRIDES)
        _copy(self.own.root / self.own_docs, self.own_files, self.docs)
        if custom := own_theme(self.own).get("custom_dir"):
            files = list(self._files_in("theme", str(custom)))
            _copy(self.own.root / str(custom), files, self.folder / OVERRIDES)
        return self.folder

    def add_bundles(self) -> None:
        """But for any that the GM has a file in place of."""
        for bundle in bundles():
            if bundle.path not in self.own_files:
                bundle.write(self.docs)

    def add_home(self, publications: Sequence[Publication]) -> None:
        """Put a card for each campaign on the GM's home page, or on one made for him."""
        file = self.docs / self.home
        written = file.read_bytes() if file.exists() else b"# Campaigns\n"
        before, _, after = written.partition(CARDS_HERE)
        cards = _inert(" ".join(campaign_cards(publications).split()))
        file.write_bytes(b"\n\n".join((before, cards.encode(), after)))

    def add(self, publication: Publication, file: Page | File, whole: bool) -> None:
        """Unless the project must be `whole`, a page's HTML stays in `bodies`, which is quicker."""
        path = f"{publication.name}/{file.path}"
        if own := self.taken.get(_address(path)) or self.taken.get(publication.name.casefold()):
            message = f"this file has the address of {path}, which belongs to a campaign"
            raise refusal(message, "rename it or move it", Source(f"{self.own_docs}/{own}"))
        if isinstance(file, Page):
            body, file = file.text, _markdown(file, whole)
            if not whole:
                self.bodies[f"{publication.name}/{file.path}"] = body
        file.write(self.docs / publication.name)

    def _files_in(self, setting: str, name: str) -> Iterator[str]:
        folder = self.own.root / name
        if not folder.is_dir() and setting in self.own.settings:
            raise self.own.refusal(setting, f"there is no folder {name}", "correct the name")
        if self._is_private(folder):
            message = f"the folder {name} holds the campaigns' secrets, and would be published"
            raise self.own.refusal(setting, message, "name a folder of pages, such as docs")
        return self._beneath(folder, name, "", ()) if folder.is_dir() else iter(())

    def _beneath(self, folder: Path, name: str, way: str, above: tuple[Path, ...]) -> Iterator[str]:
        """Links are followed, as MkDocs follows them, but not round in a circle."""
        above = (*above, folder.resolve())
        for entry in sorted(folder.iterdir()):
            if entry.name.startswith(".") or not entry.exists() or entry.resolve() in above:
                continue
            if self._is_private(entry):
                message = "this leads into a campaign's secret files, and would be published"
                raise refusal(message, "remove it", Source(f"{name}/{way}{entry.name}"))
            if entry.is_file():
                yield way + entry.name
            elif entry.is_dir():
                yield from self._beneath(entry, name, f"{way}{entry.name}/", above)

    def _is_private(self, path: Path) -> bool:
        """Whether it lies in or holds the campaigns' folder, or git's, which has all their past."""
        path = path.resolve()
        private = [(self.own.root / name).resolve() for name in ("campaign", ".git")]
        return any(path.is_relative_to(one) or one.is_relative_to(path) for one in private)


def _copy(folder: Path, files: Sequence[str], target: Path) -> None:
    for file in files:
        (target / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(folder / file, target / file)


def _address(path: str) -> str:
    """Where a file ends up, on a disk that may not tell capitals from small letters."""
    if is_markdown_file(path):
        path = re.sub(r"(^|/)README$", r"\1index", path.rpartition(".")[0]) + ".html"
    return path.casefold()


def _markdown(page: Page, whole: bool) -> File:
    """The HTML rides in the front matter, where no Markdown parser spends time on it or alters it.

    The theme's template shows that. The Markdown proper is there for the search index alone.
    """
    matter = {
        "template": _TEMPLATE,
        "title": html.escape(page.title),
        "hide": ["navigation", "toc"],
        "search": {"exclude": page.is_door},
        "door": page.is_door,
        "feed": "../" * page.path.count("/") + "feed.xml",
        "body": page.text if whole else "",
    }
    lines = (f"{key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in matter.items())
    front = _NOT_YAML.sub(lambda found: f"\\u{ord(found[0]):04x}", "".join(lines))
    words = "" if page.is_door else _inert(digest(page))
    return File(page.path.replace(".html", ".md"), f"---\n{front}---\n\n{words}\n")


def _inert(markup: str) -> str:
    """HTML in which a plugin that fills in templates finds nothing to do."""
    return markup.replace("{", "&#123;")
