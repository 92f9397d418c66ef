"""Words by which prose bears on orders, so that it passes neither for small talk nor for a name.

Their absence accounts for nothing: that takes the words of `harmless_words.py`.
"""

import re

from fieldpost.core.words import fold
from fieldpost.intake.harmless_words import any_of, without_set_phrases

CONDITION = any_of(
    """if unless provided providing assuming supposing depend(?:s|ing) in_case otherwise whenever
    (?:as|so)_long_as permitting subject_to ^should ^would ^had
    would_have ^when(?!_(?:is|are|do|does|will)) ^once ^until
    wenn falls sofern sonst si sinon sauf caso tenzij hvis jesli jezeli если"""
)
NEGATION = any_of(
    """(?<!i_)(?<!id_)(?<!im_)(?<!ive_)(?<!i_am_)(?:not|no|never|dont(?!_(?:forget|worry|be_surprised)))
    nobody none nope nah nicht nein keine? non pas nao niet ikke inte nie nem не нет"""
)
_CANCELS = r"cancel\w* scrap\w* scratch ignor\w+ disregard (?<!dont_)forget delete\w* void belay"
CANCELS = any_of(_CANCELS)
RETRACTION = any_of(
    rf"""{_CANCELS} correction remove undo skip drop omit swap
    change\w* instead rather wrong mistake oops
    whoops wait stop except edit actually however draft test\w* example practice option\w* old
    alternative\w* provisional maybe perhaps or but$ must proper version
    template accident\w* real supersede\w* confirm
    backup jok\w+ kidding tbc annul\w+ storn\w+ entwurf brouillon"""
)
THE_ORDERS = any_of(
    r"""orders? moves lines? units? troops enem(?:y|ys|ies) every(?:one|body)_\w+s attack\w*
    (?<!the_)mov(?:e|ing) march\w* advanc\w+ retreat\w*
    withdraw\w* defend\w* hold\w* halt\w* stay\w*
    go_(?:left|right) fire north\w* south\w* east(?:wards?)?
    west\w* bridge river road hill ridge flank
    befehl\w* ordres ordenes ordini ordens bevelen rozkazy"""
)
POINTER = any_of(
    r"""these those them they (?<!little_)ones? above below
    following everything mine ours the_lot both rest
    (?:the|my)_(?:first|second|third|last|top|bottom|middle|other)(?!_(?:side|report|game))
    (?:this|that|it)$ (?<!^)(?:this|that|it)_(?:is_\w+|was|to|in|on|up|out|off|as|for|all|until)
    (?:that|this)_(?:was|were) ^that(?!_(?:map|report)) ^thats
    (?:all|none|some)_of_(?:this|that|it) only"""
)
TIME = any_of(
    r"""(?:mon|tues|wednes|thurs|fri|satur|sun|yester)days? tomorrows? later next last previous
    until till before after first$ turns? dawn dusk noon midnight morgen demain manana domani"""
)
KIND_OF_ORDER = any_of(
    """(?:the_|my_|our_)?(?:moves?|movements?|marches|attacks?|defen[cs]es?|fire|support|tactics)
    (?:the_|my_|our_)?(?:artillery|guns|cavalry|infantry|tanks|armou?r|(?:army_|corps_)?assets)
    (?:the_|my_|our_)?(?:attachments|reinforcements|reserves|letters)"""
)
"""Headings that only sort orders, and so are no break between them."""

_WORD = re.compile(r"(?<![\w'])[^\W\d_](?:\w|'(?!s\b))*(?![\w'])")
_NO_NAME = re.compile(r"\w{3,}(?:[^lir]ly|ully|[^rm]ed)|\w{4,}ing")
"""Such as `Slowly`, `Rejected` and `Pending`."""


def bears(text: str) -> bool:
    """Whether it hedges, points at the orders or tells a time."""
    said = without_set_phrases(text)
    return any(each.search(said) for each in (CONDITION, NEGATION, RETRACTION, POINTER, TIME))


def capitalised(text: str) -> set[str]:
    """But not what is possessive or shouted in more capitals than initials have."""
    found = (each for each in _WORD.findall(text) if each[0].isupper())
    return {word for each in found if len(each) < 4 or not each.isupper() for word in fold(each)}


def is_a_name(text: str) -> bool:
    words = fold(text)
    if text.lower() == text.upper():  # only its length tells a name or a greeting from a sentence
        return len(text.split()) == 1 and len(text) <= 6 and text[0].isalpha()
    return (
        0 < len(words) <= 3
        and capitalised(text).issuperset(words)
        and not (_NO_NAME.fullmatch(words[0]) or bears(text))
    )
