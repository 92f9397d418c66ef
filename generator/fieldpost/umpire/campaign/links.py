"""Who holds a private link, and what each may send with it."""

from dataclasses import dataclass, field

from fieldpost.core.problems import NOWHERE, Source, quoted, refusal, suggest
from fieldpost.core.view import PUBLIC, UMPIRE
from fieldpost.post.link_keys import LinkKey
from fieldpost.umpire.campaign.stored import Campaign


@dataclass(frozen=True)
class Holder:
    """A side, one of its commanders, or the umpire."""

    audience: str
    """Whose pages the link opens."""
    part: str | None
    name: str
    key: LinkKey = field(repr=False)
    files: tuple[str | None, ...] = ()
    """The parts whose orders he sends, with None for the side's own file."""
    overall: bool = False
    email: str | None = None

    @property
    def id(self) -> str:
        return f"{self.audience}/{self.part}" if self.part else self.audience

    @property
    def sends(self) -> bool:
        return bool(self.part or self.files)


def holders(campaign: Campaign) -> dict[str, Holder]:
    """By id: each side, followed by its commanders, and last the umpire."""
    keys, found = campaign.keys, []
    for side, entry in campaign.written.settings.sides.items():
        own = () if entry.overall else (None,)
        found.append(Holder(side, None, entry.name, LinkKey(keys[side]), own))
        for part, each in entry.commanders.items():
            key = LinkKey(campaign.secret.personal_key(f"{side}/{part}"))
            files = (part,) * bool(each.units) + (None,) * each.overall
            found.append(
                Holder(side, part, each.name or part, key, files, each.overall, each.email)
            )
    found.append(Holder(UMPIRE, None, "Umpire", LinkKey(keys[UMPIRE])))
    return {holder.id: holder for holder in found}


def holder_named(campaign: Campaign, written: str) -> Holder:
    """A side, the umpire, or a commander as `axis/tom`, in any case."""
    side, slash, part = written.partition("/")
    if slash:
        side = campaign.side(side)
        return holders(campaign)[f"{side}/{commander(campaign, side, part)}"]
    if (audience := campaign.audience(written)) == PUBLIC:
        raise refusal("the public pages have no key", "name a side, or umpire")
    return holders(campaign)[audience]


def commander(campaign: Campaign, side: str, written: str, source: Source = NOWHERE) -> str:
    """A commander's id as `campaign.yaml` spells it."""
    listed = campaign.written.settings.sides[side].commanders
    for part in listed:
        if part.casefold() == written.casefold():
            return part
    fix = suggest(written, listed) if listed else "list the side's commanders in campaign.yaml"
    raise refusal(f"{side} has no commander {quoted(written)}", fix, source)
