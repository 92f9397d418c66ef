"""The words that account for prose beside orders. A word that is missing here can only refuse.

All are in lower case, without accents or apostrophes. In a pattern, `_` stands for a space.
"""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from fieldpost.core.words import fold


@dataclass(frozen=True)
class Phrases:
    """A regular expression that is compiled when first used, since most runs meet no prose."""

    pattern: str

    @cached_property
    def compiled(self) -> re.Pattern[str]:
        return re.compile(self.pattern)

    def __getattr__(self, method: str) -> Any:
        return getattr(self.compiled, method)


def any_of(words: str) -> Phrases:
    return Phrases(rf"\b(?:{'|'.join(words.split()).replace('_', ' ')})\b")


def _words(text: str) -> frozenset[str]:
    return frozenset(fold(text))


# A formula is made of these alone. None negates, sets a condition, commands or tells a time, so
# they are harmless in any order. Each language has a line or two: English, German, French,
# Spanish, Italian, Portuguese, Dutch, the Nordic ones, Polish and Czech, Hungarian, Russian.

SALUTES = _words(
    """hi hello hey hiya howdy yo greetings dear dearest alright thanks thank thx ta cheers cheerio
    regards rgds wishes best yours sincerely faithfully respectfully warmly love bye goodbye ciao
    laters ttfn br sir madam mr mrs ms dr mate umpire gm referee general col colonel maj major
    atb mvh witaj bests hugs
    hallo moin servus lieber liebe geehrter geehrte herr frau gruß grüße gruesse grüßen lg vg mfg
    danke dank tschüss bonjour bonsoir salut coucou cher chère monsieur madame merci cordialement
    amicalement amitiés bises salutations hola querido querida estimado estimada gracias saludo
    saludos abrazo atentamente buongiorno buonasera salve caro cara gentile grazie saluti olá oi
    prezado obrigado obrigada abraço abraços cumprimentos hoi beste goedemorgen goedenavond
    goedemiddag groet groeten groetjes bedankt mvg hej hei moi
    hejsan tack tak takk kiitos hälsningar
    hilsen hilsner terveisin terveiset cześć witam drogi
    pozdrawiam pozdrowienia dzięki dziękuję ahoj
    díky děkuji zdravím szia sziasztok kedves üdv üdvözlettel köszönöm köszi привет здравствуйте
    спасибо уважением пока γεια ευχαριστώ bună mulțumesc"""
)
"""A name may follow one of these."""
GREETINGS = _words(
    """hi hello regards wishes greetings gruß grüße grüßen salutations amitiés saludos saludo abrazo
    saluti saluto cumprimentos abraço groet groeten groetjes hälsningar hilsen hilsner terveisin
    pozdrawiam pozdrowienia üdvözlettel"""
)
"""A few words around one of these are a greeting."""
COURTESIES = SALUTES | _words(
    """orders order moves dispositions instructions plans turn form sheet spreadsheet file attached
    attachment enclosed below here heres submit submitted find please requested promised
    corrected revised updated amended final new ok okay good great kind kindest warm warmest
    lovely nice happy merry fine luck enjoy hope sorry apologies apologise apologize late
    lateness tardiness reply email message update patience todays tonights
    turns master compliments generals table obedient servant everyone
    everybody folks guys chaps gentlemen x xx xxx operation campaign game army corps
    division headquarters hq commanding commander
    befehle züge zug runde anbei anhang hier heute entschuldigung entschuldige entschuldigt
    verspätung spät viele vielen besten herzliche herzlichen freundliche freundlichen schöne
    schönes schönen wochenende hiermit sende schicke ihnen späte antwort
    bericht hoffe glück spaß erfolg zusammen frohe frohes
    dagens dzisiaj kindly accept enclose herein navré navrée mosse jugadas
    movimientos coups drag ruchy mie
    heutigen heutige unten nachfolgend hieronder ordrene ordrar sender skickar stuur
    ordres veuillez trouver tenvoie envoie excuse moi rapport voici voilà joint tour
    aujourdhui désolé désolée pardon excuses retard bon bonne bonnes
    chance soirée journée week end bien bientôt beaucoup lorganisation cordiales
    órdenes te mando informe espero aquí adjunto envío turno hoy perdón
    perdona disculpa disculpas siento retraso muchas
    buen buena buenas buenos suerte cordial cordiales fuerte
    ordini ti invio resoconto distinti ecco allego allegato oggi scusa
    scusate ritardo buon buona serata giornata fortuna
    cordiali presto mille ordens aqui seguem vão melhores com segue
    anexo hoje desculpa desculpe atraso bom boa sorte
    bevelen alvast zo ben verslag zetten hierbij bijgaand beurt
    vandaag excuses vertraging vriendelijke hartelijke fijne
    fijn succes här her ordrer ordre idag förlåt ursäkta undskyld beklager förseningen forsinkelsen
    vänliga vänlig venlig vennlig bästa tässä käskyni käskyt ystävällisin
    rapporten z s poważaniem pozdravem dziś rozkazy oto przesyłam
    przepraszam spóźnienie opóźnienie serdecznie powodzenia posílám
    parancsaim parancsok itt küldöm elnézést bocs késésért szépen приказы вот удачи извините
    извини задержку"""
)
GLUE = _words(
    """a an the my our your i im we you me us all and are is am be it its they these this that
    thats there for from to of on in with as by so very much many again well a bit little lot too
    also really always ever being now side sides oh ah u btw youre ps pps retd van
    has have having much such quite some herewith hereby usual current latest
    ich habe kommen kommt dich dein deine deinen euch ihre dem des eine auch noch mal nun etwas
    wieder zum zur an jai tu te ton ta tes votre vos mon ma au aux en tout toute toutes suis
    mi tu tus su sus del al un una todo todas tienes tiene están está le les gli del della dei tuo
    tua tutto mio mia da do dos das meu minha tudo um uma ik jij jou jouw u uw een ben heb alles
    jag jeg deg dig din dine ditt mitt mit til på fra från den det jest są ci dla w
    ich wir du dir euch ihr sie mein meine meinen unsere der die das den diese diesen dieser ein
    einen und sind ist für mit aus von im sehr viel alle es
    je vous toi tous mes nos le la les ce ces et sont pour de du à très un une
    mis nuestras el los las este estas y son van para por con todos muy lo
    i miei nostri il questi questo e sono per di tutti tanti as minhas nossas o os estas são pelo
    muito mijn onze het deze zijn en voor met allemaal je mina mine min och og är er kommer för med
    på moje swoje za na i své vannak és мои за и"""
)
INTRODUCES = SALUTES | _words("ok from to for of by and operation aus von")
"""Capitalised words after one of these are a name."""

_WHEN = r"(?:soon|later|tomorrow|then|next_\w+|(?:on_)?\w+day)"
_THEY = "(?:these|those|they|this|that|it|them|everything|all|(?:my_|the_)?orders)"
_BE = f"(?:{_THEY}_(?:is|are|was|were)|thats|its|theyre|alls)"
_TROUBLE = r"(?:problem|issue|error|mistake|trouble|difficult|anything|question|quer)\w*"
_SENT = "(?:sent|get_outlook|envoye|enviado|inviato|verstuurd|skickat|sendt|wyslane|gesendet)"
_FROM = "(?:from|for|via|with|using|de|depuis|desde|do|da|dal|vanaf|fran|fra|z|von|mit)"
_MY = "(?:my|mon|mi|meu|mio|mijn|min|mojego|meinem)"
_DEVICE = "(?:g?mail|outlook|android|ios|iphone|ipad|windows|galaxy|(?:smart)?phone|secure_email)"
_ASKS_FOR_WORD = """let_me_know shout tell_me just_ask give_me_a_(?:call|ring|shout) get_in_touch
    (?:just_)?drop_me_a_(?:line|note) (?:just_)?(?:call|text|ping|ring|email)_me$"""
SET_PHRASES = any_of(
    rf"""(?:good_|^)(?:morning|afternoon|evening|night|day(?!_\d)) happy_new_year
    ^right$ top_secret (?:the|any|my)_delay for_(?:today|tonight|now) thats_(?:all|it|me) if_you_see
    (?:have|enjoy)_(?:a|the|your)_(?:\w+_)?(?:day|evening|night|week|weekend|one)
    (?:see_(?:you|ya)(?:_all)?|speak|talk|catch_you)_(?:to_you_)?{_WHEN} see_(?:you|ya)
    same_time_{_WHEN} take_care stay_(?:warm|safe|well) fingers_crossed wish_me_luck over_to_you
    here_(?:you|u|we)_(?:go|are) here_goes(?:_nothing)?
    as_follows the_following see_(?:below|attached)
    have_(?:a_look|fun) i_remain i_have_the_honou?r your_attention god_save_the_\w+ message_ends
    (?:nothing_(?:else|more|fancy)|not_much_to_say(?:_today)?)
    im_afraid by_the_way no_doubt_i_\w+_regret_it
    let_battle_commence famous_last_words dictated_but_not_read better_late_than_never
    after_(?:much|some|long)_(?:thought|deliberation) took_me_(?:ages|a_while)(?:_to_decide)?
    {_THEY}_(?:will|should)_(?:do_nicely|do_the_trick|do(?:_it)?$|give_\w+_something_to_think_about)
    no_(?:rush|hurry|worries)(?:_if_not)?
    (?:it_)?wont_happen_again
    cant_wait(?:_to_see_what_happens)?
    (?:sorry|apologies)_(?:if|that)
    (?:to_keep|for_keeping)_you_waiting
    cutting_it_(?:\w+_)?(?:fine|close)
    (?:nearly|almost)_forgot forgot_to_(?:attach|send)(?:_them|_these)?(?:_last_time|_earlier)?
    i_thought_(?:id|i_had)_sent_{_THEY}(?:_{_WHEN})? (?:they|it)_(?:were|was|got)_stuck
    hope_(?:that_)?(?:{_BE}|{_THEY})_(?:all_)?(?:ok|okay|legal|clear|right|in_time|makes?_sense|well)
    {_ASKS_FOR_WORD}
    if_(?:anything|something|{_THEY})_(?:is_|are_)?(?:unclear|wrong|amiss|needs_\w+ing|goes_wrong)
    (?:if_(?:you_have|there_are|theres)_)?any_(?:problems?|questions?|issues?|queries)
if_(?:ive|i_have|i)_(?:made_a_\w+(?:_of_it)?|\w+_(?:anything|something)(?:_up|_wrong)?)
    if_needed not_sure_ive_got_the_\w+_right go_easy_on_me
    (?:could|can)_you_confirm_(?:receipt|{_THEY}_arrived) how_are_(?:you|things)
    (?:ive|i_have)_checked_{_THEY}(?:_twice)? i_dont_think_there_are_any_mistakes
    (?:we_)?(?:all_)?agreed_on_them who_agrees
    talked_it_over_with im_sending_{_THEY}_by_\w+(?:_instead)?
    (?:ignore|disregard|replac(?:es?|ing)|supersedes?)_my_(?:previous|earlier|last)_(?:e_?)?mail
    (?:ignore|disregard|replac(?:es?|ing)|supersedes?)_my_(?:previous|earlier)_(?:message|orders)
    replacing_the_set_from_(?:this_morning|earlier) i_hit_send_too_soon the_right_ones
    (?:enjoying|loving|running|organi[sz]ing|miss|theyll_need)_(?:it|this)
    quick_question(?:_for_later)?
    we_were_both how_\w+_it_(?:is|was) in_advance (?:just_)?in_time (?:just_)?got_it
    (?:thats|end_of)_(?:everything|orders) until_next_time onwards
    (?:took|taken|taking)_(?:me_)?so_long last_minute (?:about|for)_the_wait not_too_late right_then
    lost_track_of_time missed_the_deadline what_im_doing
    lets_(?:go|do_this) please_(?:see|confirm_receipt)
    if_you_need_anything(?:_else)? wish_us_luck roll_well
    for_the_(?:coming_|current_|new_)?(?:day|turn) my_latest_\w+
    hope_i_got_the_\w+_right
    (?:this_)?(?:e_?mail|message)_finds_you youre_(?:all_)?(?:keeping|doing|having_a_\w+_week)
    tut_mir_leid dass_es_so_spat_(?:\w+_)?ist (?:es_)?geht_(?:es_)?(?:dir|euch|ihnen)_gut im_voraus
    schonen_(?:tag|abend)(?:_noch)? ci_dessous davance que_tal
    que_este\w*_bien de_antemano come_stai
    orders_follow$ (?:sending|getting)_{_THEY}_(?:in_|to_you_)?(?:so_|a_bit_)?late the_hold_up
    (?:sending|enclosing|attaching)_(?:you_)?(?:my|our|the)_orders$
    this_(?:week|evening|morning)s for_not_\w+ing
    if_(?:theres|there_is|there_are|you_(?:see|spot|find|have))_(?:an?_|any_)?{_TROUBLE}
    (?:this|it)_(?:has_taken|took)_(?:so_long|a_while) this_(?:round|move) you_both
    if_(?:anything|something)_(?:doesnt|does_not|isnt|looks|seems)_(?:make_sense|\w+) do_let_me_know
    my_move ich_bin (?:te|zo)_laat being_(?:so_)?slow du_jour den_heutigen_tag
    the_rest_of_your_\w+ later_than_(?:planned|usual|i_\w+) set_out
    dat_ik i_dag ha_det_bra
    second_attempt the_first_one_bounced
    (?:could_you_)?(?:change|update)_my_address(?:_to_this_one)?
    the_old_one_is_going_to_stop_working(?:_soon)? excuse_(?:any_|the_|my_)?(?:typos|brevity)
    ^{_SENT}_{_FROM}_(?:{_MY}_\w+|(?:\w+_)?{_DEVICE})(?:_(?:{_DEVICE}|device|on|for|s?\d+))*
    (?:diese_nachricht_wurde_)?von_meinem_(?:\w+_)+gesendet
    guten_(?:morgen|tag|abend) gute_nacht bis_(?:bald|dann|morgen)
    (?:falls|wenn)_(?:et)?was_unklar_ist bei_fragen melde?_dich(?:_einfach)?
    a_(?:plus|demain) ci_joint jespere_que_(?:tu_vas|vous_allez) nhesitez?_pas
    si_(?:tu_as|vous_avez)_des_questions (?:buenos|buenas|bom|boa)_(?:dias?|tardes?|noches|noite)
    hasta_(?:luego|pronto|manana) fi[nm]_de_semana ^dag fijne_(?:dag|avond) tot_(?:ziens|snel)
    dzien_dobry dobry_(?:wieczor|den) mej_se"""
)
"""Harmless as a whole, although a word of theirs might not be."""

POLITE_CONDITION = any_of(
    rf"{_ASKS_FOR_WORD} sorry apolog\w+ no_worries blaming i_can tell_h\w+ melde? nhesitez?"
)
"""Without one of these, even `if anything goes wrong` may be a condition on the orders."""

# These open a clause that is a courtesy, in whatever words it goes on.

_THANKS = r"""thanks? thx cheers appreciate grateful danke? merci(?!_d) gracias grazie obrigad\w
    bedankt tack takk? kiitos dzi[ek]\w+ diky dekuji kosz\w+"""
_WISHES = r"""(?:hope|trust)_(?:that_)?you_(?:are|had|have|enjoy\w*|and|all|feel|get)
    (?:hope|trust)_(?:that_)?(?:your\w*|youve|all|things|life|the|everyone|everything)
    have_an? have_fun good_luck enjoy happy merry wishing (?:best|good)_wish\w*
    congrat\w+ well_done keep_up_the
    look(?:ing)?_forward (?:nice|good|great|lovely|brilliant)_(?:to|job|work|stuff) hoffe wunsche
    schonen? schones frohe\w* jespere bonne joyeu\w+ espero_que feliz spero_che buona? auguri
    hoop_dat fijne? prettige? trevlig (?:give|send)_(?:my|our)_(?:best|love|regards)"""
_APOLOGIES = r"""(?:sorry|apolog\w+)_(?:for|to_be|about_the) entschuldig\w+_(?:fur|die|dass)
    (?:desolee?|pardon|excuses)_(?:pour|du|voor) (?:perdon|disculp|desculp|scus)\w*_(?:por|pel.|per)
    (?:ursakta|forlat|undskyld|beklager)_(?:att?|for) przepraszam_za"""
_FILLERS = "and i im we many big really do much with every so very vielen besten ich ik muchas un"
_COURTESY = any_of(f"{_THANKS} {_WISHES} {_APOLOGIES}")
COURTEOUS = Phrases(rf"(?:{any_of(_FILLERS).pattern} )*{_COURTESY.pattern}")

# Here are the orders: these two in a clause leave room for one word that is not known.

ORDERS = any_of(
    r"orders? moves befehle ordres ordenes ordini ordens bevelen ordre\w+ mosse rozkazy parancs\w+"
)
PRESENTS = any_of(
    """my our here heres following enclosed attached meine unsere hier anbei mes nos voici mis aqui
    miei mie ecco minhas mijn onze mina mine moje"""
)

# Small talk shows what it is about.

LATENESS = any_of(
    r"""late lateness later_than delay\w* verzoger\w+ tard\w+ slow
    overdue belated slipped_my_mind (?:ver)?spat\w*
    retard retraso demora ritardo atraso (?:te|zo)_laat vertraging forsink\w+ forsen\w+ \w+poznienie
    keses\w*"""
)
SORRY = any_of(
    r"""sorry apolog\w+ forgive excus\w+ hence entschuldig\w+ leid
    desolee? navree? pardon perdon\w* siento
    disculp\w+ scus\w+ desculp\w+ forlat ursakta undskyld beklager przepraszam elnezest bocs\w*"""
)
_EVERYDAY_THINGS = """family wife husband partner kid children baby little_one daughter son mum dad
    parent dog cat friend guest visitor neighbour in_law work job office boss meeting shift school
    exam holiday vacation trip flight airport hotel train bus traffic car home house garden kitchen
    boiler kettle dinner lunch breakfast tea coffee beer pint wine glass drink pub club show
    convention birthday wedding christmas easter new_year weekend football rugby cricket match book
    film photo picture cheque tape_measure miniature painting dice report result write_up map
    website link deadline reminder rule laptop computer phone internet wifi signal outbox silence
    cold flu covid chickenpox doctor dentist headache migraine
    hospital cracker scramble muddle your_round"""
TOPICS = any_of(
    rf"""(?:{"|".join(_EVERYDAY_THINGS.split())})(?:e?s)?
    working_(?:days|hours) (?:great|good|exciting)_turn good_luck ouch ill$ sick unwell busy
    hectic tired asleep away travell?ing back_from drive flaky minutes_to_myself
    (?:snowing|raining|freezing|sunny|hot)_here get_well congrat\w+ enjoy\w* looking_forward
    (?:thanks?|thank_you)_(?:\w+_)*for hope_(?:you|youre|youve|all) greetings say_(?:hello|hi)
    (?:good|nice|great|lovely)_to_(?:see|meet|hear) see_you (?:this|great|good)_(?:game|campaign)
    first_time_playing most_fun
    may_the_best surprised didnt_expect wasnt_going_to_miss seems_apt makes_sense keep_it_short
    arbeit urlaub familie krank vacances travail famille malade trabajo vacaciones familia lavoro
    vacanz\w famiglia werk vakantie"""
)
STATEMENT = re.compile(
    r"(?:(?:and|but|so|just|still|please) )*(?:\w+(?:ing|ed|ly)\b|\w+ (?:is|are|was|were|has|had)\b"
    r"|(?:ive|id|ill|weve|he|she|what|when|how|which|who|was|been|have|got|back|last|first|may|say"
    r"|dont|tell|two|stuck|off|having)\b|(?P<other>\w+))"
)
"""How a clause opens that gives no command. Any `other` word must be polite, or the topic."""
SMALL_PRINT = any_of(
    r"""confiden\w+ privileged intended recipients? addressee sender disclos\w+ liability virus\w*
    antivirus unsubscribe registered (?:company|vat)_(?:no|number) england environment printing
    disclaimer damage prohibited unauthori[sz]ed vertraulich\w*
    adressat\w* absender empfanger\w* geschaftsfuhr\w+
    amtsgericht destinat\w+ expediteur remitente mittente riservat\w vertrouwelijk\w*
    geadresseerde afzender"""
)
"""Two of these mark a paragraph as a legal footer."""


def is_polite(word: str) -> bool:
    return plain(word) in COURTESIES or plain(word) in GLUE


def without_set_phrases(text: str) -> str:
    return SET_PHRASES.compiled.sub("ok", plain(text))


def plain(text: str) -> str:
    return " ".join(word for word in fold(text) if word not in "?/")
