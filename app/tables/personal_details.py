"""Where a text holds someone's details: phones, e-mails, handles, street addresses and names."""

import re
from collections.abc import Iterable, Iterator

from app.tables.personal_names import Span, find_names, is_person, is_place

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
