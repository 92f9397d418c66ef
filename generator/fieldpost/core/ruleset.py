"""What a game must provide. All of it is pure: no files, clock or git."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, NamedTuple, Protocol, TypeVar

from pydantic import BaseModel

from fieldpost.core.answer_forms import AnswerForm
from fieldpost.core.board import Board
from fieldpost.core.choices import Choices
from fieldpost.core.dice import Dice
from fieldpost.core.documents import Document, Plain
from fieldpost.core.orders import FormLine, Order
from fieldpost.core.picture import Picture
from fieldpost.core.problems import Problem, Refused
from fieldpost.core.rulings import COMMON_VERBS, Rulings
from fieldpost.core.settings import Settings
from fieldpost.core.turn import (
    Inputs,
    OrderT,
    Outcome,
    Question,
    ReadBack,
    Request,
    Standing,
    StateT,
)
from fieldpost.core.view import Outlook, Table, View
from fieldpost.core.words import Words

ScenarioT = TypeVar("ScenarioT")
KnownT = TypeVar("KnownT")


class Models(NamedTuple):
    """The model of each scenario file, by the file's stem."""

    campaign: type[Settings]
    map: type[BaseModel]
    forces: type[BaseModel]
    rules: type[BaseModel]


@dataclass(frozen=True)
class Files:
    """The scenario files as their `Models`, and as documents by stem, for the lines of problems."""

    campaign: Any
    map: Any
    forces: Any
    rules: Any
    documents: Mapping[str, Document]
    picture: Picture | None = None
    """The file that the map's model names as its `image`."""


class Ruleset(Protocol[ScenarioT, StateT, KnownT, OrderT]):
    """A game. Beside its class lie `data/rules.yaml`, `data/rulebook.yaml` and `data/scenario/`.

    The scenario is what the files say, and the state is what play has changed: dataclasses that
    JSON can hold, without sets. What a side knows is built up from its observations. It holds the
    map and the tables, and nothing of the enemy that the side has not seen, so the methods that
    take only that cannot betray anything.

    A game subclasses it, and names the function for each step: `view = staticmethod(view.view)`.
    """

    models: ClassVar[Models]
    state_type: ClassVar[type]
    event_types: ClassVar[tuple[type, ...]]
    """Dataclasses. The record names each by its class, so `NightAttack` is `night-attack`."""
    free_text: ClassVar[re.Pattern[str] | None] = None
    """How an order begins whose rest is the player's own words. It reaches `parse` whole."""
    lateness_costs_the_move: ClassVar[bool] = False
    waits_for_an_empty_side: ClassVar[bool] = True
    """Whether a turn waits for the orders of a side that has no formations."""
    ruling_verbs: ClassVar[tuple[str, ...]] = COMMON_VERBS
    new_unit_keys: ClassVar[tuple[str, ...]] = ("id", "name", "type", "at")
    """What a form asks of a unit that a ruling adds."""

    # The scenario

    def scenario(self, files: Files) -> ScenarioT:
        """Check the files against one another, and raise `Refused` with every problem."""

    def forces_from_sheet(self, rows: Document, /) -> Document:
        """The data of `forces.yaml`, from each side's rows of a spreadsheet: cells by heading."""
        message = "this game takes no forces from a spreadsheet"
        raise Refused(rows.problem((), message, "write them in forces.yaml"))

    def roster(self, scenario: ScenarioT, side: str, /) -> Iterable[str]:
        """The ids of all the formations that a commander could be given, arrived or not."""

    def fixtures(self, scenario: ScenarioT, /) -> Mapping[tuple[str, str], object]:
        """What the state leans on or was copied from, and so cannot be edited once play is on.

        A key is a file's stem and an id or key in it, such as `("forces", "PzR1")`.
        """

    def board(self, scenario: ScenarioT, /) -> Board: ...

    def tables(self, scenario: ScenarioT) -> Iterable[Table]:
        """The house tables in force, for the campaign's rules page."""

    def opening(self, scenario: ScenarioT, dice: Dice) -> Outcome[StateT]:
        """Turn 0. Like every turn, it ends with the next one's weather and reinforcements."""

    # Orders

    def observe(self, scenario: ScenarioT, state: StateT, side: str) -> KnownT:
        """What `side` knows as it writes its orders."""

    def formations(self, known: KnownT, /) -> Sequence[str]:
        """The ids of the formations that take orders in the open turn."""

    def parse(self, known: KnownT, words: Words, scope: frozenset[str]) -> Sequence[OrderT] | None:
        """One line's orders: none for `pass`, and None for text that is clearly no order.

        Raise `Misread` for a line that looks like an order. `scope` holds the writer's formations,
        and limits what a collective order stands for.
        """

    def arrange(self, known: KnownT, orders: Sequence[OrderT]) -> list[OrderT]:
        """Fill in what one line leaves to another, and sort, so that written order never counts."""

    def check(
        self, known: KnownT, orders: Sequence[OrderT], scope: frozenset[str]
    ) -> Iterable[Problem]:
        """Every breach of the rules. Only the formations in `scope` are expected to have orders.

        An error names the formations whose defaults would mend it. One that names none condemns
        the order on its own line.
        """

    def stand_fast(self, known: KnownT, formations: frozenset[str]) -> Sequence[OrderT]:
        """Legal default orders."""

    def explain(self, known: KnownT, order: OrderT) -> str:
        """The order in a plain sentence."""

    def form(self, known: KnownT, scope: frozenset[str]) -> Sequence[FormLine]:
        """The body of the Orders Form, legal as it stands."""

    def choices(self, known: KnownT) -> Choices: ...

    def computer(self, known: KnownT, chance: Random) -> Sequence[OrderT]:
        """The computer player's orders, always legal."""

    # The turn

    def requests(
        self,
        scenario: ScenarioT,
        state: StateT,
        sent: Mapping[str, Sequence[OrderT]],
        rulings: Rulings,
    ) -> Sequence[Request]:
        """Those of past turns, and in the orders `sent` for the open one, that are unanswered."""
        return ()

    def check_rulings(
        self, scenario: ScenarioT, state: StateT, rulings: Rulings, document: Document
    ) -> Iterable[Problem]:
        """What is wrong with the open turn's rulings. Their audiences are checked already."""

    def adjudicate(
        self, scenario: ScenarioT, state: StateT, inputs: Inputs[OrderT], dice: Dice
    ) -> Outcome[StateT]:
        """Play the next turn, leaving `state` as it was. The last turn also concludes the game."""

    def read_results(
        self, scenario: ScenarioT, waiting: Outcome[StateT], question: Question, reply: Document
    ) -> Plain:
        """The GM's answer as canonical data, or `Refused`."""
        raise NotImplementedError("this game asks the GM nothing")

    def explain_results(
        self, waiting: Outcome[StateT], question: Question, answer: Plain, reply: Document, /
    ) -> ReadBack:
        """What `read_results` made of `reply`, for the GM to check."""
        return ReadBack([f"{key}: {word}" for key, word in answer.items() if isinstance(word, str)])

    def parse_answer(
        self, scenario: ScenarioT, waiting: Outcome[StateT], question: Question, words: Words
    ) -> Order | None:
        """One line of a side's answer, or None for prose. Raise `Misread`, as `parse` does."""
        raise NotImplementedError("this game asks the sides nothing")

    def read_answer(self, question: Question, lines: Sequence[Any], file: str) -> Plain:
        """A side's answer as canonical data, or `Refused` in words that the side may read."""
        raise NotImplementedError("this game asks the sides nothing")

    def weathers(self, scenario: ScenarioT, /) -> Iterable[str]:
        """Those that a ruling may set."""
        return ()

    def answer_form(
        self, scenario: ScenarioT, waiting: Outcome[StateT], question: Question, audience: str
    ) -> AnswerForm | None:
        """The form in which a side or the umpire answers on a page, or None if it does not."""
        return None

    def conclude(self, scenario: ScenarioT, state: StateT) -> Outcome[StateT]:
        """Stop play and score. Its events are shown after those of the last turn."""

    def standing(self, scenario: ScenarioT, outcome: Outcome[StateT]) -> Standing: ...

    # Reports

    def view(self, scenario: ScenarioT, outcome: Outcome[StateT], audience: str) -> View:
        """A turn as `public`, a side or `umpire` knows it, from its state and events alone."""

    def outlook(
        self, scenario: ScenarioT, state: StateT, rulings: Rulings, audience: str
    ) -> Outlook:
        """The turn after `state`, given its rulings so far."""


AnyRuleset = Ruleset[Any, Any, Any, Any]
