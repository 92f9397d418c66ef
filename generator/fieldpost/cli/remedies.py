"""The commands and flags that mend a problem."""

from dataclasses import replace

from fieldpost.core.problems import Problem
from fieldpost.core.remedies import Remedy, Step

_CHANGE = "to change the game, use rulings.yaml in the open turn or fieldpost rollback"
_COMMANDS = {
    Step.NEW_CAMPAIGN: "add one with fieldpost new",
    Step.OTHER_NAME: "give the new campaign another, with --name",
    Step.FIND_SITE_ROOT: "change to your campaign's folder, or make one with fieldpost new",
    Step.RESTORE_SECRET: "restore it with git; to start from a scenario, use fieldpost new",
    Step.NEW_KEY: "make one with fieldpost keys --rotate {}",
    Step.OTHER_ID_OR_NEW_KEY: "give a new id, or use fieldpost keys --rotate {}",
    Step.SEE_HELD: "see fieldpost held",
    Step.NAME_SENDER: "give --side, and --part for a commander",
    Step.DROP_HELD: "use fieldpost drop {}",
    Step.READ_IN_MAILBOX: "save it from the mailbox, submit it, and use fieldpost drop {}",
    Step.OTHER_PORT: "choose another with --port or --host",
    Step.SAVE: "commit it with fieldpost save, or with git",
    Step.USE_FORM: "start from the form: fieldpost form {}",
    Step.RIGHT_FORM: "ask for the right form (fieldpost form {}), or correct this line",
    Step.PICK_LINES: "send them afresh, or if they are meant for this turn, give --lines {}",
    Step.JOIN_ORDERS: "delete the orders that are not meant, and put # before any words between "
    "the rest; or pick the lines that are meant, as with --lines {}",
    Step.CHOOSE_PART: "send the orders in one place, or pick one, as with --lines '{}'",
    Step.NAME_PART: "give the right --part, or correct this line",
    Step.NAME_SIDE: "give --side",
    Step.USE_PREPARED_FILE: "start from the prepared file that fieldpost status names",
    Step.FILE_REPLY: "file it with fieldpost reply {}",
    Step.RESTORE_RECORD: f"restore it with git; {_CHANGE}",
    Step.RESTORE_TURN: f"run fieldpost restore, which keeps a copy of your version; {_CHANGE}",
    Step.PULL: "run git pull --rebase --autostash, then this command again",
    Step.SAVE_ELSEWHERE: "it was never committed, so run fieldpost save on the computer that "
    "resolved the turn, and push",
    Step.RESTORE_OR_ROLL_BACK: "restore it, or use fieldpost rollback --keep-orders",
    Step.REOPEN: "fieldpost rollback can reopen it",
    Step.END_FIRST: "stop it first with fieldpost end",
    Step.FINISH_TURN: "finish it with reply and resolve, or drop it with rollback --to {}",
    Step.GIVE_REASON: "give --why",
    Step.EARLIER_TURN: "give --to {} or less",
    Step.LATER_TIME: "give a later time, or go on at once with fieldpost resolve --now",
    Step.GIVE_LENGTH: "give --minutes or --until",
    Step.ADD_OR_REPLACE: "give --add to keep those, or --replace to drop them",
    Step.REPLACE_NEWER: "if they are meant all the same, give --replace",
    Step.CAME_IN_TIME: "if they came before the deadline, say when with --received",
    Step.FILE_AGAIN: "see why with fieldpost check, and submit {} again: it keeps its time",
    Step.SEE_STATUS: "see fieldpost status",
    Step.ANSWER: "see fieldpost status, and answer with fieldpost reply",
    Step.RETURN_ORDERS: "send the problems back to their author, or file them with --anyway",
}


def worded(problem: Problem) -> Problem:
    fix = problem.fix
    if isinstance(fix, Remedy) and fix.step in _COMMANDS:
        return replace(problem, fix=_COMMANDS[fix.step].format(*fix.subjects))
    return problem
