"""Whether a question asks to change something or only to look. This orders search results and permits nothing."""

import re
from collections.abc import Sequence

from app.catalog.words import Word

_LOOKING = re.compile(
    "показать|показывать|(по)?смотреть|(вз)?глянуть|найти|(по)?искать|узнать|(под|рас)?сказать|проверить|чекнуть"
    "|сверить|(по|под|рас)?считать|сравнить|оценить|(про)?анализировать|разобрать|расшифровать|расписать|раскрыть"
    "|скачать|скачивать|выгрузить|вывести|(рас|на)?печатать|(про|по)?читать|перечислить|получить|увидеть|понять"
    "|объяснить|отследить|подобрать|посоветовать|прислать|напомнить|уточнить|выяснить"
)
# «Скинь отчёт» looks and «скинь цену» changes, so these words decide nothing.
_EITHER = re.compile("давать|дать|быть|мочь|иметь|помочь|скинуть|открыть|забрать|подтянуть|сформировать|нужный")
_QUESTION = re.compile(
    "сколько|какой|каков|что|где|куда|откуда|когда|почему|зачем|кто|чей|ли|почем"
    "|what|which|where|when|why|who|is|are|was|were|did|does|has|any|many|much|show|list|check|find"
)
_WISH = re.compile("пусть|пускай|чтобы?")
# Only in the singular: «отмена заказа» is a thing to do, and «отмены» are things to count.
_ACTION = re.compile(
    "пауза|(при)?остановка|(пере)?запуск|отмена|смена|замена|правка|установка|привязка|отвязка|склейка|расклейка"
    "|(созда|удале|добавле|измене|обновле|редактирова|переименова|пополне|возобновле|заверше|восстановле|объедине"
    "|разъедине|подтвержде|отклоне|закрепле|открепле|(в|вы|от|под|ис)ключе)ние"
)
_ENGLISH_COMMAND = re.compile(
    "add|answer|apply|approve|assign|attach|cancel|change|clear|close|confirm|create|decrease|delete|detach|disable"
    "|edit|enable|end|exclude|fix|generate|give|hand|increase|invite|join|launch|lower|make|mark|merge|move|pause|pin"
    "|put|raise|reduce|reject|remove|rename|replace|reply|reprice|reset|respond|restore|resume|revoke|send|set|split"
    "|start|stop|turn|unpin|update|upload|write|accept|activate|allow|archive|block|boost|bring|bump|combine|correct"
    "|cut|decline|deny|drop|enrol|enter|finish|grant|issue|kick|kill|link|notify|refill|register|restart|rewrite|rid"
    "|suspend|swap|switch|tag|take|thank|trash|unlink|wipe|zero"
    "|feature|knock|onboard|reactivate|restrict|sign|slash|undo"
)


def wish_to_write(words: Sequence[Word]) -> float:
    """From -1 for a plain question («что собрать») to 1 for a plain order («собери»)."""
    telling = [word for word in words if not _EITHER.fullmatch(word.lemma)]
    if any(word.form == "imperative" and not _LOOKING.fullmatch(word.lemma) for word in telling):
        return 1
    for place, word in enumerate(telling):
        if _QUESTION.fullmatch(word.text) or _QUESTION.fullmatch(word.lemma):
            return -1
        if word.form != "done" and _LOOKING.fullmatch(word.lemma):
            return -1
        if word.form == "infinitive" or _WISH.fullmatch(word.text):
            return 0.8
        if _ENGLISH_COMMAND.fullmatch(word.text) and (place == 0 or telling[place - 1].filler):
            return 0.8
    if telling and _ACTION.fullmatch(telling[0].text):
        return 0.5
    # «Заказ отдали клиенту» may be news to record as well as a question.
    return 0 if len(telling) < len(words) or any(word.form == "done" for word in words) else -0.5
