"""Finding people's details in text and in columns: phones, e-mails, handles, street addresses and names.

A name in Russian prose is told from goods and places by the dictionary and by the words around it.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from app.catalog.fields import FieldNote
from app.catalog.words import analyzer

Span = tuple[int, int]
_WORD = re.compile(r"[А-яЁё]{1,30}(?:-[А-яЁё]{2,30})?|[A-Za-z]{1,30}")
_CAPITALISED = re.compile(r"[А-ЯЁ](?<![А-яЁё].)[А-яЁё]{1,30}(?:-[А-яЁё]{2,30})?|[A-Z](?<![A-Za-z].)[A-Za-z]{1,30}")
_PERSONAL_TAGS = {"Name", "Surn", "Patr"}
_CONTEXT_CHARS = 40
_QUOTES = '«»"“”„'
_GREETING = r"здравствуй(?:те)?|добрый (?:день|вечер)|доброе утро|доброго (?:дня|времени суток)|приветствуем|привет"
_INTRODUCTION = r"зовут|звать|фамили[яиюей]+|ф\.?и\.?о\.?|имя|отчество|получател[ьяюем]+|my name is"
_INTRODUCED = re.compile(rf"\b(?:{_INTRODUCTION})(?: (?:меня|мо[яеё]|получателя|покупателя))?[\s:—–-]+$", re.I)
_ADDRESSED = re.compile(rf"\b(?:{_GREETING}|уважаем(?:ая|ый)|дорог(?:ая|ой)|dear|hello)[\s,!]+$", re.I)
_ADDRESSING = re.compile(
    rf"[,!]\s*(?:{_GREETING}|(?:большое |огромное )?спасибо|благодар|нам (?:очень |искренне )?(?:жаль|приятно)"
    r"|(?:мы |очень )?(?:рады|сожале)|приносим|извините|простите)",
    re.I,
)
_POLITE = re.compile(r"\b(?:вы|ва[смш]\w{0,2})\b", re.I)
_ROLE = (
    r"с уважением|с ув\.|спасибо|благодар\w+|курьер\w*|менеджер\w*|сотрудни\w+|оператор\w*|покупател\w+|клиент\w*"
    r"|продав[ец]\w+|консультант\w*|(?:оформлен\w*|записан\w*|заказ\w*) на|спросить|доч\w+|сын\w*|муж\w{0,2}|жен[аеуы]"
    r"|мам[аеуы]|пап[аеуы]|вну[кч]\w*|сестр\w+|брат\w{0,2}|подруг\w+|бабушк\w+|племянни\w+|свекров\w+|это|я"
)
_AFTER_ROLE = re.compile(rf"\b(?:{_ROLE})[\s,:—–-]+$", re.I)
_CUE = re.compile(rf"\b(?:{_INTRODUCTION}|{_GREETING}|уважаем\w+|{_ROLE})\b")
_GOODS = re.compile(
    r"\b(?:бренд\w*|марк[аиуе]|фирм\w+|модел\w+|коллекци\w+|сери[яиюей]+|линейк\w+|цвет\w{0,2}|оттен\w+"
    r"|расцветк\w+|принт\w*|аромат\w*|сорт\w{0,2}|фабрик\w+|магазин\w*|команд\w+|компани\w+|производител\w+|кукл\w+"
    r"|пупс\w*|мишк\w+|зайк\w+|принцесс\w+|геро\w+|книг\w+|книжк\w+|сказк\w+|стих\w+|автор\w*|роман\w*|портрет\w*"
    r"|мульт\w+|колонк\w+|станци\w+|склад\w*|сц|город\w*|г\.|метро|тц|ип|ооо"
    r"|тон|томик|детектив\w*|похож\w* на|сборник\w*|учебник\w*|прописи"
    r"|рассказ\w*|произведени\w+|иллюстраци\w+|персонаж\w*|семена|сажен\w+"
    r"|(?:постер|плакат|футболк|кружк|принт|картин|наклейк|значок|чехол)\w* со?)[ :]+$",
    re.I,
)
_BOUGHT = re.compile(r"\b(?:взял|брал|купил|покупал|заказал|заказывал|выбрал)[аи]? $", re.I)
_GOES_ON = re.compile(r" (?:[а-яё]|\d{1,3} [а-я])")
_PLACE = re.compile(r"\b(?:в|во|из|до|под|через|по)\s+$", re.I)
_FICTION = re.compile(
    r"маш\w+ и медвед|гарри поттер|дед\w* мороз|микки|минни|барби|винни|хелло|китти|соник|стич|санта|эльз\w+ и анн"
    r"|глори\w+ джинс|али ?экспресс|леруа|мери кей|бабушк\w+ агафь|агафь|вайлдбер|валбер|озон|яндекс"
    r"|ватсап|вотсап|(?<=с )(?:алисой|марусей)|(?<=\d )марта"
    r"|лад\w{1,2} (?:вест|грант|калин|приор|ларгус)|мария.ра\b|анн\w+ каренин|нин\w+ риччи|ив\w* роше",
    re.I,
)
_SURNAME_ENDING = re.compile(r"..(?:[оеё]в(?:а|у|ой|ым)?|енко|[чн]ук|юк|янц?|дзе|швили)$")
_FAMILY_ENDING = re.compile(r"..(?:[оеё]в|[иы]н)(?:а|у|ой|ым|е)?$|[сц]к(?:ий|ая|ой|ую|ого|ому)$|(?:ко|ук|юк|ян|их|ых)$")
_PATRONYMIC_ENDING = re.compile(r"..(?:[ое]вич(?:а|у|ем|е)?|(?:[ое]в|ич)н(?:а|е|у|ы|ой))$|^(?:оглы|кызы)$")
_INITIALS_AFTER = re.compile(r" [А-ЯЁA-Z](?:\.(?: ?[А-ЯЁA-Z](?:\.|\b(?! \w)))?|$)")
_INITIALS_BEFORE = re.compile(r"(?<!\w)[А-ЯЁ]\. ?(?:[А-ЯЁ]\. ?)?$")
_TWO_INITIALS = re.compile(r" [А-ЯЁ]\. ?[А-ЯЁ]\.")
_LATIN_NAME = re.compile(
    r"ale(?:ks|x)(?:and(?:e?r|ra)|e[iy])?|al[ei]na|anastasi[iy]?a|andre[iy]|anna|anton|art[ey]o?m|dar[iy]+a|denis"
    r"|dmitr[iy]+|ekaterina|elena|evgeni[iy]?a?|galina|igor|irina|ivan|[jy]ulia|yuliya|kate|kristina|kseni[iy]?a"
    r"|ma(?:ks|x)im|mari[iy]?a|marina|mikhail|natal[iy]+a|natasha|nikita|nikola[iy]|oksana|oleg|olga|pavel|polina"
    r"|serge[iy]|svetlana|tat[iy]ana|vi[ck]tori[iy]?a|vladimir"
)
__all__ = ["Span", "find_contacts", "find_details", "may_hold_contact"]
_GAP = r"[ \xa0\u2009\u202f\-‐‑–—.()]{0,3}"
_CONTACT = re.compile(
    r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){0,4}\.[^\W\d_]{2,24}\b"
    # A whole mobile number is one even in a link, or straight after another.
    r"|(?<!\d)(?<!\d\.)[78]9\d{9}(?!\d)"
    r"|(?<![\d/=_])(?<!\d[.,-])(?:"
    rf"\+{_GAP}\d(?:{_GAP}\d){{9,12}}"
    # With no plus, only the groupings that phones are written in: a row of prices or sizes is not one.
    rf"|[78]{_GAP}[34789]\d\d{_GAP}(?:\d{{3}}{_GAP}\d\d{_GAP}\d\d|\d\d{_GAP}\d\d{_GAP}\d{{3}}|\d\d{_GAP}\d{{3}}{_GAP}\d\d)"
    rf"|8{_GAP}[348]\d{{3}}{_GAP}\d\d{_GAP}\d\d{_GAP}\d\d"
    rf"|375{_GAP}\d\d{_GAP}\d{{3}}{_GAP}\d\d{_GAP}\d\d"
    rf"|(?<![^\W_])\(?9\d\d{_GAP}\d{{3}}{_GAP}\d\d{_GAP}\d\d|\([348]\d\d\){_GAP}\d{{3}}{_GAP}\d\d{_GAP}\d\d"
    r")(?!\d|[.,]\d{1,2}\b)"
)
_MAY_HOLD_CONTACT = re.compile(rf"@|\d(?:{_GAP}\d){{9}}")
_DIGITS_AS_ZEROS = bytes.maketrans(b"123456789", b"000000000")
_NAMED_AS_ID = re.compile(r"(?:арт|заказ|штрих|баркод|шк|инн|код|id|order|sku)\w*\W{0,4}$", re.IGNORECASE)
_NICK = r"(?-i:(?![A-Z][a-z]+\b))[a-z_][\w.]{2,31}(?<!\.)"
_DIGIT_WORD = (
    r"(?:ноль|один|дв[ае]|три|четыре|пять|шесть|семь|восемь|девять|десять|\w{2,6}дцать|сорок|\w{4,6}десят|девяносто"
    r"|сто|двести|\w{3,6}(?:ста|сот))"
)
_DISGUISED = re.compile(
    # `@line3` is no handle: it is how a pack names what one of its lines will create.
    r"(?P<detail>(?<![\w.])@(?!line\d{1,6}\b)[a-z_][\w.]{2,31}(?<!\.)"
    r"|(?:https?://)?(?:www\.|m\.)?\b(?:t\.me|vk\.(?:com|ru|me)|ok\.ru|instagram\.com|facebook\.com)/[\w./@-]{1,60}\w"
    r"|\b[a-z][\w.-]{1,40} ?(?:[(\[]?собач?ка[)\]]?|[(\[]at[)\]]|@) ?[a-z]{2,20} ?(?:\.|точка) ?(?:ru|com|ру|ком)\b"
    r"|(?<![\d-])[2-6]\d{3}(?:[ -]\d{4}){3}(?![\d-]))"
    r"|\b(?:телег\w*|тг|telegram|tg|инст[аеуы]\w*|инст|inst\w*|вк|вконтакте|vk|скайп\w*|skype|ник|никнейм"
    r"|(?:логин|аккаунт)(?=\W+[a-z]+[\d_.]\w))"
    rf"(?: (?:мой|у меня|ник))?[\s:—–-]+(?!https?:|www\.|t\.me|vk\.|instagram\.)(?P<nick>{_NICK})"
    r"|\b(?:тел|телефон\w{0,2}|(?:пере|по)?звоните|в[ао](?:тс|ц)ап\w{0,2}|whatsapp|вайбер\w?|мой номер|паспорт)\b"
    r"[^\d\n]{0,14}(?P<number>\d(?:[ ().-]{0,2}\d){9,11}|\d{2,3}-\d\d-\d\d)(?!\d)",
    re.IGNORECASE,
)
_SPELT_PHONE = re.compile(rf"\b(?:плюс семь|восемь|8) девят\w+(?:[ ,-]+(?:{_DIGIT_WORD}|\d{{1,3}})\b){{5,14}}", re.I)
_MAY_BE_DISGUISED = re.compile(r"[A-Za-z]|\d.?\d.?\d.?\d")
_STREET_KIND = (
    r"(?i:ул|пр-к?т|пр-д|просп|пр|пер|б-р|бул|наб|мкрн?|мкр-н|пл|ш(?=\.)|улиц[аеуы]|проспект[еау]?|переул(?:ок|к[еау])"
    r"|бульвар[еау]?|шоссе|набережн(?:ая|ой|ую)|проезд[еау]?|площад[ьи]|микрорайон[еау]?|тупик[еау]?|тракт[еау]?"
    r"|алле[яеию]|квартал[еау]?|снт|СНТ)"
)
_PROPER = r"[А-ЯЁ][а-яёА-ЯЁ]{1,24}(?:-[а-яёА-ЯЁ]{1,24}){0,2}"
_ORDINAL = r"(?:\d{1,4}(?:-?[а-я]{1,5})? (?:лет )?)?"
_STREET_NAME = rf"(?:им\.? |имени )?{_ORDINAL}(?:[А-ЯЁ]\. ?)?{_PROPER}(?: {_PROPER}){{0,2}}"
_ANY_STREET_NAME = (
    rf"(?!минус|плюс|был|уже|около|при |до |всего|примерно){_ORDINAL}[а-яё-]{{3,25}}(?: [а-яё-]{{3,25}})??"
)
_UNIT = r"(?:градус|метр|мин|час|дн|ден|раз|шт|руб|₽|[скм]?м\b|кг|мл|лет|год|мес|недел|кв\.? ?м)"
_NOT_MEASURE = rf"(?![\d%]|[.,:]\d\d?\b(?! ?кв)| ?{_UNIT})"
_NUMBER = rf"\d{{1,4}}{_NOT_MEASURE}(?:[а-яА-Я]\b|[кс]\d{{1,2}})?(?:[/-]\d{{1,4}}[а-я]?\b){{0,2}}"
_HOUSE = rf",? ?(?:(?i:дом|д|вл)\.? ?)?№?{_NUMBER}"
_PART = r"(?i:квартир[аеу]|кв|корпус|корп|к|строение|стр|подъезд|под|этаж|эт|офис|оф|домофон|литера?|участок|уч)"
_PARTS = rf"(?:,? ?(?:{_PART}\.? ?№?{_NUMBER}|\d{{1,2}}(?:-?й)? (?:подъезд|этаж)\b))"
_FLAT = rf"(?:,? ?(?i:корпус|корп|к|стр)\.? ?\d{{1,2}})?,? ?(?i:квартира|кв)\.? ?{_NUMBER}"
_VILLAGE = r"(?:[Пп]ос[её]л(?:ок|ке)|пос\.|пгт\.?|[Сс]ел[ое]|с\.|[Дд]еревн[яею]|дер\.|д\.|станиц[аеу]|ст\.|хутор)"
_ADDRESS = re.compile(
    rf"(?<![\w-])(?:(?:\d\d?-[а-я]{{1,2}} )?{_STREET_KIND}(?:\. ?| )"
    rf"(?:{_STREET_NAME}(?:{_HOUSE})?|(?P<plain>{_ANY_STREET_NAME})(?P<house>{_HOUSE}))"
    rf"|{_ORDINAL}(?:{_PROPER} )?(?:{_PROPER}(?<=[аяоыие][яйею])|[а-яё]{{3,25}}(?:ая|ий|ый|о[йем]))"
    rf" {_STREET_KIND}\b\.?{_HOUSE}"
    rf"|(?<=[а-я,] ){_PROPER}(?:(?<=[ая]я)|(?<=[оиы][йем])) {_STREET_KIND}\b"
    rf"|{_VILLAGE} ?{_PROPER}(?: {_PROPER})?{_HOUSE}"
    rf"|(?:{_STREET_NAME}|[а-яё]{{4,25}})(?:{_HOUSE}{_FLAT}|,? (?:дом|д\.) ?{_NUMBER})"
    rf"|(?i:дом|д\.) ?{_NUMBER}{_FLAT}|(?i:кв\.?|квартира) ?{_NUMBER}"
    rf"){_PARTS}{{0,5}}"
)
_BARE_ADDRESS = re.compile(
    rf"(?P<cue>\b(?:(?i:адрес\w{{0,2}}(?: доставки)?|живу|жив[её]м|проживаю)[ :—–-]+(?:на |в )?(?:{_PROPER}, )?"
    rf"|на |вместо |возле |{_PROPER}, ))(?P<street>{_STREET_NAME}|[а-яё]{{4,25}}){_HOUSE}{_PARTS}{{0,5}}"
)
_MAY_HOLD_ADDRESS = re.compile(r"\d|ул|пр[.-]|просп|пер[.е][у ]|шоссе|набер|наб\.|проезд|площад|мкр|микрор|б-р")
_STREET_ENDING = re.compile(r"(?:[нвк](?:ая|ой|ую|ом)|Мира|Победы|Свободы|Труда|Октября|Марта|Мая|ей|ов)$")
_LOCALITY = re.compile(
    rf"(?<!\w)(?:\d{{6}}|{_PROPER} (?:обл\.?|область|край|район|р-н)"
    rf"|(?:г\.|г |город|{_VILLAGE}) ?{_PROPER}(?: {_PROPER})?"
    rf"|(?P<bare>(?:Нижн\w+ |Велик\w+ )?(?P<town>{_PROPER}|[а-яё]{{3,20}}))),? $"
)
PERSONAL_HEADING = re.compile(
    r"телефон|^тел\b|^моб\b|phone|e-?mail|почта|\bф\.? ?и\.? ?о\b|фамилия|отчество|^имя$|адрес|address"
    r"|^(?:имя )?(?:покупател|получател|клиент|заказчик)|^(?:buyer|customer|recipient)|(?:first|last|full|user).?name"
    r"|^(?:ник|никнейм|логин|telegram|телеграм+|instagram|инстаграм+)$",
    re.IGNORECASE,
)
_GOODS_HEADING = re.compile(
    r"^(?:товар|наименование|название|номенклатура|предмет|категория|бренд|марка|модель|коллекция|цвет|размер|склад"
    r"|артикул|баркод|штрих|product|title|brand|model|colou?r|warehouse|sku|barcode|vendor)",
    re.IGNORECASE,
)
_SAMPLE_CELLS = 200


@dataclass(frozen=True)
class _Readings:
    """What the dictionary takes a word for."""

    known: bool
    first_name: bool = False
    surname: bool = False
    patronymic: bool = False
    likely_person: bool = False
    only_person: bool = False
    place: bool = False
    thing: bool = False
    """An inanimate noun, which a trade name may follow."""
    goods: bool = False
    """It can be read as one, as «роза» and «лилия» can."""
    nominative: bool = True
    accusative: bool = False
    auxiliary: bool = False

    @property
    def person(self) -> bool:
        return self.first_name or self.surname or self.patronymic


def find_names(text: str) -> Iterator[Span]:
    # Looking every word up would be most of a large read's time, so small letters count only where names are likely.
    every_word = text[1:].islower() or _CUE.search(text.lower())
    end = 0
    for word in (_WORD if every_word else _CAPITALISED).finditer(text):
        readings = _read(word[0].lower())
        if word.start() < end or (readings.known and not readings.person and not _has_initials(word)):
            continue
        if _is_name(word, readings) and (span := _whole_name(word, end)):
            yield span
            end = span[1]


def is_place(word: str) -> bool:
    return _read(word.lower()).place


def is_person(word: str) -> bool:
    return _read(word.lower()).person


@lru_cache(maxsize=100_000)
def _read(word: str) -> _Readings:
    if word.isascii():
        is_name = bool(_LATIN_NAME.fullmatch(word))
        return _Readings(is_name, first_name=is_name, likely_person=is_name, only_person=is_name)
    if len(word) < 2:
        return _Readings(True, auxiliary=True)
    if not analyzer().word_is_known(word):
        if "-" in word and (last := _read(word.rpartition("-")[2])).likely_person:
            return last
        patronymic = bool(_PATRONYMIC_ENDING.search(word))
        return _Readings(False, surname=bool(_SURNAME_ENDING.search(word)), patronymic=patronymic)
    parses = analyzer().parse(word)
    personal = [each for each in parses if each.tag.grammemes & _PERSONAL_TAGS]
    tags, best = {tag for each in personal for tag in each.tag.grammemes}, parses[0].tag
    return _Readings(
        known=True,
        first_name="Name" in tags,
        surname="Surn" in tags,
        patronymic="Patr" in tags,
        likely_person=sum(each.score for each in personal) >= sum(each.score for each in parses) / 2,
        only_person=len(personal) == len(parses),
        place=any("Geox" in each.tag for each in parses),
        thing=best.POS == "NOUN" and "inan" in best,
        goods=any({"NOUN", "inan"} in each.tag and "Geox" not in each.tag for each in parses),
        nominative=not personal or "nomn" in tags,
        accusative="accs" in tags and "datv" not in tags,
        auxiliary=best.POS not in ("NOUN", "ADJF"),
    )


def _before(text: str, start: int) -> str:
    return text[max(0, start - _CONTEXT_CHARS) : start]


def _opens_sentence(before: str) -> bool:
    return not re.search(r"[\w,:;)] *$", before)


def _has_initials(word: re.Match[str]) -> bool:
    return word[0].istitle() and bool(_TWO_INITIALS.match(word.string, word.end()))


def _is_name(word: re.Match[str], readings: _Readings) -> bool:
    text, before = word.string, _before(word.string, word.start())
    if _INTRODUCED.search(before):
        return word[0][0].isupper() or not readings.auxiliary
    if word[0].islower():
        if not readings.known:
            return readings.patronymic
        is_given = readings.first_name or readings.patronymic
        if _AFTER_ROLE.search(before) or _ADDRESSED.search(before):
            return readings.likely_person and len(word[0]) > 2 and (is_given or readings.only_person)
        return is_given and len(word[0]) > 3 and (readings.only_person or _next_is_name(word))
    if _has_initials(word) or _ADDRESSED.search(before):
        return True
    if _opens_sentence(before) and _ADDRESSING.match(text, word.end()):
        return True
    if before[-1:] in _QUOTES and text[word.end() :].startswith(",") and _POLITE.search(text):
        return True
    if readings.place and (_PLACE.search(before) or not readings.first_name) and not _next_is_name(word):
        return False
    if _AFTER_ROLE.search(before) and not word[0].isascii():
        # An unknown word is a name after «курьер», and as likely a brand after «это».
        return readings.person or (word[0].istitle() and not before.lower().endswith("это "))
    if not readings.person:
        return False
    if _next_is_name(word) or _INITIALS_BEFORE.search(before):
        return True
    if word[0].isupper():
        return readings.only_person and len(word[0]) > 3
    # A title after a label, as in the campaign «Поиск: Сковорода блинная», though Сковорода is a surname too.
    if before.endswith(": ") and readings.thing and not readings.first_name and _GOES_ON.match(text, word.end()):
        return False
    if not _opens_sentence(before):
        return readings.first_name or readings.likely_person or not readings.known
    is_signature = readings.first_name and bool(before.strip()) and not text[word.end() :].strip(" .)")
    return is_signature or readings.only_person or (readings.likely_person and not readings.goods)


def _next_word(text: str, end: int) -> re.Match[str] | None:
    return _WORD.match(text, end + 1) if text[end : end + 1] in (" ", "\xa0") else None


def _next_is_name(word: re.Match[str]) -> bool:
    following = _next_word(word.string, word.end())
    if not following or following[0].islower() != word[0].islower():
        return False
    readings = _read(following[0].lower())
    return readings.likely_person or (readings.person and (not readings.known or following[0].istitle()))


def _belongs(neighbour: str, name: str, *, opens_sentence: bool = False) -> bool:
    """Whether a word beside a name is more of it. Any noun may be a surname: «Олег Заяц»."""
    readings = _read(neighbour.lower())
    if neighbour.isascii() != name.isascii() or len(neighbour) < 2:
        return False
    if neighbour.istitle() and not opens_sentence:
        return readings.person or not (readings.auxiliary or readings.place)
    if neighbour.islower() and not name.islower():
        return readings.only_person or (readings.patronymic and not readings.known)
    if not readings.known:
        return readings.person or neighbour.istitle() or bool(_FAMILY_ENDING.search(neighbour.lower()))
    return readings.likely_person or (readings.surname and bool(_FAMILY_ENDING.search(neighbour.lower())))


def _whole_name(word: re.Match[str], floor: int) -> Span | None:
    """The name with its surname, patronymic and initials, or None if it turns out to name goods."""
    text, (start, end), parts = word.string, word.span(), [word[0]]
    while len(parts) < 4 and (following := _next_word(text, end)) and _belongs(following[0], word[0]):
        # A common noun that goes on into more words has begun the next sentence: «Ольга Размер вам подойдёт».
        readings = _read(following[0].lower())
        if (
            readings.known
            and not readings.person
            and re.match(r" \d| \w+ \w", text[following.end() :][:_CONTEXT_CHARS])
        ):
            break
        end = following.end()
        parts.append(following[0])
    previous = re.search(rf"({_WORD.pattern}) $", _before(text, start))
    if previous and start - len(previous[0]) >= floor and not _CUE.fullmatch(previous[1].lower()):
        opens = _opens_sentence(_before(text, start - len(previous[0])))
        if _belongs(previous[1], word[0], opens_sentence=opens):
            start -= len(previous[0])
            parts.insert(0, previous[1])
    # In «наборы Алина и Карина» the second is whatever the first was.
    twin = re.search(r"([А-ЯЁ][а-яё]+) (?:и|или) $", _before(text, start))
    follows_goods = twin and start - len(twin[0]) >= floor and _read(twin[1].lower()).likely_person
    if follows_goods or _names_goods(text, start, end, parts):
        return None
    if initials := _INITIALS_AFTER.match(text, end):
        end = initials.end()
    elif initials := _INITIALS_BEFORE.search(_before(text, start)):
        start -= len(initials[0])
    return start, end


def _names_goods(text: str, start: int, end: int, parts: list[str]) -> bool:
    before = _before(text, start)
    if any(_FICTION.match(text, at) for at in (start, start - len(before.rstrip().rpartition(" ")[2]) - 1)):
        return True
    readings = [_read(part.lower()) for part in parts]
    if any(each.patronymic and not each.surname for each in readings[1:]):
        return False
    if _GOODS.search(before) or (_BOUGHT.search(before) and readings[0].accusative):
        return True
    is_full = len(parts) > 1 and any(
        each.patronymic or (each.surname and _FAMILY_ENDING.search(part.lower()))
        for part, each in zip(parts, readings, strict=True)
    )
    if is_full or any(cue.search(before) for cue in (_INTRODUCED, _ADDRESSED, _AFTER_ROLE)):
        return False
    if {text[start - 1 : start], text[end : end + 1]} <= set(_QUOTES):
        return True
    # «Платье летнее Анна» is a dress, and «платье Анне» is for Anna.
    previous = re.search(r"([А-яЁё]+) (?:[а-яё]+(?:[аяоеыи][яейи]) ){0,2}$", before)
    return bool(previous and _read(previous[1].lower()).thing and readings[0].nominative)


def find_details(prose: str) -> list[Span]:
    """In order, and none overlapping."""
    found = [*find_names(prose)]
    if may_hold_contact(prose):
        found += find_contacts(prose)
    if _MAY_BE_DISGUISED.search(prose):
        found += (each.span(each.lastgroup or 0) for each in _DISGUISED.finditer(prose))
    if "девят" in prose:
        found += (each.span() for each in _SPELT_PHONE.finditer(prose))
    if _MAY_HOLD_ADDRESS.search(prose.lower()):
        found += ((_with_locality(prose, start), end) for start, end in _find_addresses(prose))
    return _merged(found)


def find_contacts(text: str) -> list[Span]:
    """Phones and e-mails, which are unmistakable in any text."""
    return [found.span() for found in _CONTACT.finditer(text) if not _is_an_id(found)]


def may_hold_contact(text: str) -> bool:
    if text.isascii() and "@" not in text and b"0" * 10 not in text.encode().translate(_DIGITS_AS_ZEROS, b" -.()"):
        # Links are most of a card, and this is twenty times quicker.
        return False
    return bool(_MAY_HOLD_CONTACT.search(text))


def _is_an_id(found: re.Match[str]) -> bool:
    """Bare digits after «артикул» or «заказ» are what they are called, unless they are a whole mobile number."""
    is_mobile = len(found[0]) == 11 and found[0][1] == "9"
    before = found.string[max(0, found.start() - 20) : found.start()]
    return found[0].isdigit() and not is_mobile and bool(_NAMED_AS_ID.search(before))


def _find_addresses(text: str) -> Iterator[Span]:
    for found in _ADDRESS.finditer(text):
        # Without a capital, «по шоссе еду 90» has the shape of an address too.
        name, is_abbreviated = found["plain"], found[0].lower().startswith(("ул ", "ул.", "пр-", "пер.", "мкр"))
        if not name or is_abbreviated or "д" in found["house"] or any(map(_is_like_street, name.split())):
            yield found.span()
    for found in _BARE_ADDRESS.finditer(text):
        cue, name = found["cue"].strip(" ,"), found["street"].split()[-1]
        is_announced = cue.lower().startswith(("адрес", "жив", "прожив"))
        if is_announced or (name.istitle() and _is_like_street(name) and (cue.islower() or is_place(cue))):
            yield found.start("street"), found.end()


def _is_like_street(word: str) -> bool:
    return is_person(word) or bool(_STREET_ENDING.search(word.title()))


def _with_locality(text: str, start: int) -> int:
    """Where the address begins, with the postcode, region and town that lead up to its street."""
    while found := _LOCALITY.search(text, max(0, start - 60), start):
        if found["bare"] and not is_place(found["town"]):
            break
        start = found.start()
    return start


def _merged(spans: Iterable[Span]) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return merged


def personal_notes(columns: Mapping[str, Sequence[Any]]) -> dict[str, FieldNote]:
    """A column made of details is hidden whole, odd spellings included; in other text they are hidden one by one."""
    notes = {}
    for heading, cells in columns.items():
        texts = list(dict.fromkeys(str(cell) for cell in cells if type(cell) in (str, int) and cell != ""))
        sample = texts[:: len(texts) // _SAMPLE_CELLS + 1]
        is_about_goods = bool(_GOODS_HEADING.search(heading))
        if PERSONAL_HEADING.search(heading) or (not is_about_goods and sum(map(is_detail, sample)) * 2 > len(sample)):
            notes[heading] = FieldNote(personal=True)
        elif not is_about_goods and any(find_details(text) for text in texts if not _is_code_or_town(text)):
            notes[heading] = FieldNote(free_text=True)
    return notes


def is_detail(cell: str) -> bool:
    """Whether the cell is a name, an address or a contact, and little else."""
    # Ten bare digits are as likely an order's number as a phone without its 8.
    if cell.isdigit() and len(cell) != 11:
        return False
    return sum(end - start for start, end in find_details(cell)) > len(cell) * 0.6


def _is_code_or_town(cell: str) -> bool:
    return cell.isdigit() or (cell.isalpha() and is_place(cell))
