"""Fixes that are a step for the GM to take. Each front end may name its own command or button."""

from dataclasses import dataclass
from enum import Enum, unique


@unique
class Step(Enum):
    """Each value words the step for any reader. `Step.NEW_KEY("axis")` fills in its `{}`."""

    NEW_CAMPAIGN = "start one"
    OTHER_NAME = "give the new campaign another name"
    FIND_SITE_ROOT = "go to your campaign's folder, or start a new one"
    RESTORE_SECRET = "restore it with git, or start a new campaign from the scenario"
    NEW_KEY = "make a new key for {}"
    OTHER_ID_OR_NEW_KEY = "give the new player an id of his own, or make a new key for {}"
    SEE_HELD = "see what mail is held"
    NAME_SENDER = "say whose it is"
    DROP_HELD = "drop message {}"
    READ_IN_MAILBOX = "read it in the mailbox, file its text yourself, and drop message {}"
    OTHER_PORT = "choose another port or address"
    SAVE = "save your edits"
    USE_FORM = "start from the form of {}"
    RIGHT_FORM = "ask for the right form of {}, or correct this line"
    PICK_LINES = "send them afresh, or if they are meant for this turn, pick lines {}"
    JOIN_ORDERS = (
        "delete the orders that are not meant, and put # before any words between the rest; "
        "or pick the lines that are meant, such as {}"
    )
    CHOOSE_PART = "send the orders in one place, or pick the lines that are meant, such as {}"
    NAME_PART = "choose the right commander, or correct this line"
    NAME_SIDE = "say which side sent it"
    USE_PREPARED_FILE = "start from the file that the turn prepared"
    FILE_REPLY = "file {} as a reply"
    RESTORE_RECORD = "restore it with git; to change the game, make a ruling or roll back"
    RESTORE_TURN = "restore {1} from commit {0}; to change the game, make a ruling or roll back"
    PULL = "pull its commits, and try again"
    SAVE_ELSEWHERE = "it was never committed, so save it on the computer that resolved the turn"
    RESTORE_OR_ROLL_BACK = "restore it, or roll the turn back and keep its orders"
    REOPEN = "a rollback can reopen it"
    END_FIRST = "end it first"
    FINISH_TURN = "finish it, or roll back to turn {}"
    GIVE_REASON = "give one"
    EARLIER_TURN = "choose turn {} or an earlier one"
    LATER_TIME = "give a later time, or resolve the turn now"
    GIVE_LENGTH = "give a number of minutes, or a time"
    ADD_OR_REPLACE = "add it to the orders on file, or say that it replaces them all"
    REPLACE_NEWER = "if they are meant all the same, say that they replace those"
    CAME_IN_TIME = "if they came before the deadline, give the time when they did"
    FILE_AGAIN = "file {} again as it was meant, and it keeps its time of receipt"
    SEE_STATUS = "see what the turn waits for"
    ANSWER = "see what the turn waits for, and answer that"
    RETURN_ORDERS = "send the problems back to their author, or file the orders anyway"

    def __call__(self, *subjects: object) -> "Remedy":
        return Remedy(self, tuple(map(str, subjects)))


@dataclass(frozen=True, slots=True)
class Remedy:
    step: Step
    subjects: tuple[str, ...]

    def __str__(self) -> str:
        return self.step.value.format(*self.subjects)
