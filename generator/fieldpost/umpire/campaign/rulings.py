"""The open turn's `rulings.yaml`."""

from collections.abc import Iterator

from fieldpost.core.documents import Document
from fieldpost.core.problems import Problem, listed, quoted, refuse_errors
from fieldpost.core.remedies import Step
from fieldpost.core.rulings import Rulings
from fieldpost.umpire.campaign.stored import Campaign


def open_rulings(campaign: Campaign, document: Document | None = None) -> Rulings:
    """Checked, from its file or from a `document` that would take its place."""
    document = document or campaign.folder.document(campaign.open_path("rulings.yaml"))
    rulings, loaded = document.read(Rulings), campaign.in_force
    sides = loaded.settings.sides
    commanders = [f"{side}/{part}" for side in sides for part in sides[side].commanders]
    refuse_errors(_strangers(rulings, document, loaded.sides, [*loaded.audiences, *commanders]))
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
    """The games check the other sides that a change names."""
    for index, change in enumerate(rulings.changes):
        if change.reveal is not None:
            yield from document.one_of(("changes", index, "to"), str(change.to), sides, "side")
    for index, message in enumerate(rulings.messages):
        for reader in message.to:
            at, (side, slash, _) = ("messages", index, "to"), reader.partition("/")
            if not slash:
                yield from document.one_of(at, reader, audiences, "audience")
            elif reader not in audiences:  # no hint may lead a private word to a whole side
                others = [each for each in audiences if each.startswith(f"{side}/")]
                fix = f"address it to {listed(others, 'or') or 'a listed commander'}, or delete it"
                yield document.problem(at, f"there is no audience {quoted(reader)}", fix)
