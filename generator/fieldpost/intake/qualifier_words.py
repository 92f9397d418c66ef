"""The words by which prose bears on orders, and those by which it is only politeness.

Each pattern is matched against a sentence in lower case, without accents or apostrophes.
"""

import re


def _any(words: str, template: str = r"\b(?:{})\b") -> re.Pattern[str]:
    return re.compile(template.format("|".join(words.split()).replace("_", " ")))


_FILLERS = (
    "please|but|and|so|just|actually|oh|ah|no|ok|okay|well|sorry|ps|p s|nb|note|edit|wait|hmm"
)
_OPENING = rf"^(?:(?:{_FILLERS}|also|then|er|um|now|do|you can|better|best) )*(?:{{}})\b"
_NOT = "not|dont|never|no|nobody|none|neither|doesnt|isnt|arent|wont|mustnt|shouldnt|wouldnt"
_VERBS = """
    attack(?:s|ing)? assault advanc(?:e|es|ing) mov(?:e|es|ing) march(?:es|ing)? fir(?:e|es|ing)
    shoot(?:ing)? hold(?:s|ing)? defend retreat withdraw fall_back pull_(?:back|out)
    stay(?!_up)s? halt stop charge engage cross enter leave pursue attach detach bombard dig
    swap reverse budge back_off wait go_(?:in|ahead|through|past|further|on|beyond|anywhere)
    commit risk exit proceed"""
_THOSE = r"""
    above below following these those that this it them everything all lot both orders? lines?
    (?:last|first|second|third|final|top|bottom|other)"""
_EARLIER = (
    r"(?:earlier|previous|last|first|other|old|original|yesterdays|mornings) "
    r"(?:e ?mails?|mails?|messages?|post|set|attempt|version|file|note)"
    r"|(?:earlier|previous|original) (?:orders|ones)|(?:i )?sent (?:you )?(?:earlier|before|this)"
)

IN_THE_FIELD = _any(
    _VERBS
    + """enemy enemys hill ridge bridge river road town village woods? farm flank tanks? guns?
    artillery cavalry infantry units? troops initiative weather fog(?:gy)? snow(?:s|ing)? dry
    rain(?:s|ing)? mud clear empty occupied held spotted seen contact odds legal allowed"""
)
ACTED_ON = _any(
    "use run file submit process play apply count execute skip drop keep do_(?:it|th\\w+)"
)

KIND_OF_ORDER = _any(
    """moves? movements? marches attacks? defen[cs]es? fire support tactics artillery guns
    cavalry infantry tanks armou?r (?:army_|corps_)?assets attachments reinforcements reserves
    letters""",
    "(?:the |my |our )?(?:{})",
)
"""Headings that only sort orders, and so are no break between them."""

# What a covering note says

SMALL_PRINT = _any("intended_recipients? in_error confidential privileged unsubscribe viruse?s?")
ASKS_FOR_WORD = _any(
    """let_(?:me|us)_know tell_me shout yell holler (?:ping|text|call|ring|message|mail|email)_me
    give_me_a_(?:call|shout|ring|nudge) drop_me_a get_(?:back_to_me|in_touch) just_(?:say|ask)
    (?:sorry|apologies|apologise|apologize|forgive_me|wonder(?:ing)?|sure|know|see|even|as)_if"""
)
ABOUT_PEOPLE = _any(
    """if_(?:i|im|ive|we|you|youre|youd|youve|anyone|anybody|anything|all_goes|this|these|thats_ok)
    if_(?:needed|need_be|useful|it_helps) questions? unclear problems? trouble late deadline
    club pub beer a_(?:moment|minute|chance)"""
)
EARLIER_MESSAGE = re.compile(_EARLIER)
NOT_THE_ORDERS = _any(
    """typos? spelling mess formatting signature footer photo picture attachment grumbling delay
    (?:use|take)_(?:these|this) replaces? supersedes?"""
)
COURTESY = _any(
    r"""thank\w* thx ta cheers regards best yours sincerely bye luck fun hope happy merry see_you
    enjoy good\w* sorry thats_(?:all|it) sent_from over_to_you to_you love talk speak
    gru(?:e?ss|ess)\w* dank\w* gluck spass bis gesendet schon\w* merci cordial\w* amiti\w+
    amical\w* bonne? bien a_(?:bientot|plus|demain) envoye salu\w+ gracias abrazo suerte
    enviado grazie ciao buon\w* presto groet\w* bedankt succes udv\w* kosz\w+ pozdr\w+
    dzi[ek]\w+ obrigad\w abracos? halsningar hilsen tack спасибо удачи уважением"""
)
ENGLISH = _any(
    """the and you your my our are this that these it its for with if not dont have has be from
    they there here what please sorry will would can should orders all just well new more
    again let lets of to at by we my i im ill ive us up out get good one some"""
)

# What bears on orders

ALWAYS_A_CONDITION = _any(
    r"""only_(?:\w+_){0,3}(?:if|when|once|after|in_case) unless provided(?!_by) providing
    on_condition conditional\w* contingent (?:as|so)_long_as depending depends_on subject_to
    in_the_event failing_that if_(?:not|so) or_else in_(?:that|which)_case"""
)
CONDITION = _any("if in_case assuming supposing otherwise whichever weather_permitting")
OPENS_A_CONDITION = _any(
    r"""once when whenever until till as_soon_as only except should were while else or either
    after(?!_(?:last|a|much|that|all|yesterday)) before on_(?:contact|sighting) \w+_off_at""",
    _OPENING,
)
NEGATION = _any(_NOT.replace("|", " "), _OPENING)
NEGATED_ORDER = re.compile(
    rf"\b(?:{_NOT}|without|avoid|under no circumstances)(?! (?:think|know|sure|believe|expect))"
    rf"(?: \w+){{0,3}} {_any(_VERBS).pattern}"
    rf"|\b(?:{_NOT})(?: \w+){{0,2}} (?:final|real|definite|meant?|serious|confirmed|valid|ready"
    r"|binding|count|apply|mine|my orders|orders yet|happening)\b"
    rf"|\b(?:{_NOT})(?: \w+)? (?:{ACTED_ON.pattern}|want|send|enter|act on) (?:the |any of )?"
    rf"{_any(_THOSE).pattern}"
    r"|\bnot yet$|^not yet|\b(?:or|maybe|perhaps|better|rather|but) not\b(?! read| least)"
    r"|\bdo (?:nothing|neither)"
)
HARMLESS_NEGATION = _any(
    r"""no_worries_if_not wont_happen no_plan_survives
    no_(?:rush|hurry|worries|problems?|pressure|surprises|mercy|quarter|idea|regrets|excuses)
    (?:dont|not|not_to)_(?:worry|hesitate|forget|panic|laugh|judge|ask|mind|be|work|tell|know)
    not_(?:much|sure|bad|long|a_lot|easy|my_(?:best|finest)) never_(?:fear|a_dull)"""
)
RETRACTING_VERB = """
    cancel scrap scratch strike ignore disregard forget delete remove retract rescind revoke
    void belay undo drop skip omit bin ditch scrub abort countermand withdraw change swap
    replace amend reverse postpone hold_off hang_on hold_on leave_out take_out cross_out"""
OPENS_A_CANCELLATION = _any("cancel scrap scratch ignore disregard forget correction", _OPENING)
OPENS_A_RETRACTION = _any(
    RETRACTING_VERB
    + """make_(?:that|it) i_meant? correction oops whoops wait no$ nope nah stop except rather
    (?:apart|aside)_from all_but minus wrong leave_(?:it|him|them|that) keep_(?:him|them)""",
    _OPENING,
)
RETRACTION = re.compile(
    rf"(?<!dont )(?<!not ){_any(RETRACTING_VERB).pattern} (?:about |all |of )*(?:the |my )?"
    rf"{_any(_THOSE).pattern}"
    r"|\b(?:second thoughts?|(?:changed?|changing) (?:my|of) (?:mind|plans?|heart)|never ?mind"
    r"|take (?:\w+ ){1,3}back|(?:just|only|im|was) (?:kidding|joking)|jk|as you were|after all$"
    r"|start (?:again|over)|gone off (?:that|the)|thought better|call (?:\w+ ){1,2}off)\b"
    rf"|{_any(_THOSE).pattern}(?: \w+){{0,2}} (?:is|are|was|were|as) (?:\w+ )?(?:cancel+ed|void|off"
    r"|withdrawn|wrong|mistake|error|typo|joke|old|obsolete|outdated|superseded|scrapped)$"
    r"|\bshould (?:read|say|have (?:been|said|read))\b"
)
ANNOUNCES_A_CORRECTION = _any("oops whoops corrections? change_of_plans?", r"^(?:{})\b")
IN_ITS_PLACE = _any("instead")
KEEPS_EARLIER = re.compile(
    rf"(?<!dont )(?<!not )\b(?:use|keep|stick (?:with|to)|go with|prefer) (?:the|my|what) "
    rf"(?:ones? )?(?:{_EARLIER})|(?:{_EARLIER}) (?:still )?stands?"
)
UNDECIDED = _any(
    r"""draft provisional\w* tentative\w* hypothetical\w* preliminary for_(?:discussion|reference)
    (?:just|only|as)_(?:an?_)?(?:ideas?|examples?|tests?|suggestions?|thoughts?) plan_b
    fallback contingency alternatively to_be_confirmed tbc
    (?:until|before|till)_(?:i_confirm|you_hear)
    (?:wait_for|await|pending)_(?:\w+_)?(?:confirmation|go|word|ok|approval)
    thinking_(?:aloud|out)
    (?:would|is|are)_(?:this|these|that|it|the_following)_(?:be_)?(?:legal|allowed|possible)
    ^what_(?:would_happen|happens|if) would_(?:this|these|that)_work
    (?:option|plan|version|variant)_[a-c123]$ rough_(?:notes|ideas|cut)
    final_(?:version|ones)_(?!of)\w+ would_have_(?:written|sent|ordered) intercepted
    whether_th\w+_(?:is|are) not_(?:submitting|sending|ordering)
    (?:havent|not)_(?:\w+_)?decided undecided"""
)
LEADS_TO_OTHERS_ORDERS = _any(
    r"""wrote said says suggest\w* propos\w+ wants? wanted expect\w* guess predict\w* would might
    could maybe perhaps example eg e_g options? ideas? alternatives? consider\w* thinking old
    previous(?:ly)? originally rejected was were had later then afterwards not wont dont never"""
)
PUTS_OFF = _any(
    r"""(?:will|ill|shall)_(?:\w+_)?(?:send|write|do_(?:them|mine|it)|fill|reply|get) to_follow
    later tomorrow tonight"""
)
GOES_ON = _any(
    r"""to via by then and with at on into towards? through from within without using but or not
    no only for as along past behind around slowly carefully cautious(?:ly)? \d+""",
    r"^(?:{})\b",
)

# What points at the orders. Below them, that must be plainly harmless.

POINTS_AT_A_LINE = re.compile(
    r"\b(?:the|that|my|those) (?:first|second|third|fourth|last|final|top|bottom|middle|latter)"
    r"(?:$| (?:ones?|two|three|few|lines?|orders?|move|bit|of th\w+|is|only|should)\b)"
    r"|\b(?:line|order) \d\b|\b(?:one|two|either|any|none|some|both) of (?:those|these)\b"
)
POINTS_AT_THEM = _any("these those the_above the_following above (?:the|my|standing)_orders")
MAY_POINT = _any(
    """(?<!miss_)this$ that$ (?:run|play|file)_it ^this ^that ^thats ^they of_(?:that|this)
    (?:do|would|does)_th(?:is|at)"""
)
HEDGE = _any(
    r"""but only would id might may maybe perhaps was_going_to were until when(?:ever)? as_soon_as
    after before later tomorrow next will_follow to_follow for_now_but ^these_are_\w+s$"""
)
HARMLESS = _any(
    r"""hope\w* sorry apolog\w+ thank\w* luck late sent sending resend\w* checked agreed ok okay
    fine sense clear enough do_the_trick should_(?:do|keep|give|be_\w+) thats_(?:all|it|me)
    receipt received? got arrived? final_orders confirm\w* here heres enjoy\w* happy pleased
    proud took"""
)
THINKS_AGAIN = _any(
    """actually on_reflection hm+ edit update however but then_again come_to_think
    thinking_about_it having_(?:looked|thought|slept) one_(?:change|caveat|proviso) caveat""",
    r"^(?:p ?s |oh |ah )?(?:{})\b",
)
ORDERS_EVERYONE = _any(
    rf"(?:every(?:one|body|thing)|the_(?:rest|others))_(?:\w+_)?(?:{'|'.join(_VERBS.split())})"
)

# German, French, Spanish, Italian, Portuguese, Dutch, Swedish, Danish, Polish, Hungarian, Russian

FOREIGN_QUALIFIER = _any(
    r"""wenn falls erst_\w+ gilt_(?:nur|erst|ab) sofern sonst andernfalls ansonsten ausser nicht
    nichts keine?n? nein statt\w* vergiss vergessen streich\w* gestrichen storn\w+ entwurf si
    sil sinon sauf a_moins a_condition ne pas jamais annul\w+ oubli\w+ brouillon plutot
    laisse\w*_tomber salvo a_menos no_\w+(?:ar|er|ir|es|en|e) nunca cancel[ae]\w* olvid\w+
    ignor[aei]\w+ ignora se altrimenti a_meno non dimentic\w+ nao caso esquec\w+ als indien
    tenzij anders niet geen vergeet schrap om hvis inte ikke glom stryk jesli jezeli chyba nie
    anuluj\w* ha_\w{3,} kiveve kulonben nem megsem? torol\w* felejts\w* если иначе не нет
    отмен\w+"""
)
FOREIGN_COURTESY = _any(
    r"""unklar fragen? melde\w* bescheid leider entschuldig\w+ sorgen? eile problem\w* n?hesite\w*
    besoin questions? desolee? souci plait dudas? avisa\w* domand\w+ dubbi vragen kerdes\w*
    pytan\w+"""
)
FOREIGN_ORDERS = _any(
    r"""befehl\w* zuge? ordres? voici ordenes aqui ordini ecco ordens bevelen hier order rozkazy
    parancs\w* приказы"""
)
