"""The open turn's `rulings.yaml`."""

from collections.abc import Iterator

from fieldpost.core.documents import Address, Document
from fieldpost.core.problems import Problem, refuse_errors
from fieldpost.core.remedies import Step
from fieldpost.core.rulings import Rulings
from fieldpost.umpire.campaign.stored import Campaign


def open_rulings(campaign: Campaign) -> Rulings:
    document = campaign.folder.document(campaign.open_path("rulings.yaml"))
    rulings, loaded = document.read(Rulings), campaign.in_force
    refuse_errors(_strangers(rulings, document, loaded.sides, loaded.audiences))
    state = campaign.outcome.state
    refuse_errors(loaded.ruleset.check_rulings(loaded.scenario, state, rulings, document))
    if campaign.pending:
        frozen = Rulings.model_validate(campaign.pending.inputs["rulings"])
        refuse_errors(
            document.problem(
                (key,),
                f"the {key} cannot change now that the units have moved",
                Step.RESTORE_OR_ROLL_BACK(),
            )
            for key in ("weather", "initiative")
            if getattr(frozen, key) != getattr(rulings, key)
        )
    return rulings


def _strangers(
    rulings: Rulings, document: Document, sides: list[str], audiences: list[str]
) -> Iterator[Problem]:
    named: list[tuple[Address, object, list[str]]] = []
    for index, change in enumerate(rulings.changes):
        named += [
            (("changes", index, key), getattr(change, key), sides) for key in ("side", "score")
        ]
        if change.reveal is not None:
            named.append((("changes", index, "to"), change.to, sides))
    for index, message in enumerate(rulings.messages):
        named += [(("messages", index, "to"), reader, audiences) for reader in message.to]
    for address, name, known in named:
        if name is not None:
            kind = "side" if known is sides else "audience"
            yield from document.one_of(address, str(name), known, kind)
