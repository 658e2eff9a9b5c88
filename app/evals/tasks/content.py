"""Content."""

from app.evals.checks import GivesFigure, admits, asks
from app.evals.stage import Spot, Stage, names
from app.evals.task import CARDS, Problem, Script, api, task

_UPDATE = "POST /content/v2/cards/update"


def _cards_where(condition: str) -> Script:
    return Script(CARDS, f"SELECT title FROM cards WHERE {condition}", say="- $title")


@task(_cards_where("coalesce(len(photos), 0) < $n1"), whole=[CARDS])
def few_photos(stage: Stage) -> Problem:
    for item in stage.scattered(4):
        del item.photos[stage.dice.randint(1, 2) :]
    return Problem(
        "У каких карточек меньше 3 фото? Совсем без фото тоже считаются.",
        names(item for item in stage.products if len(item.photos) < 3),
    )


@task(_cards_where("coalesce(description, '') = ''"), whole=[CARDS])
def no_description(stage: Stage) -> Problem:
    for item in stage.scattered(3):
        item.description = ""
    return Problem(
        "Найди все карточки с пустым описанием.", names(item for item in stage.products if not item.description)
    )


@task(_cards_where("description ILIKE '%$q1%'"), whole=[CARDS])
def risky_word(stage: Stage) -> Problem:
    word, items = stage.dice.choice(("лечебный", "реплика", "гипоаллергенный")), stage.scattered(4)
    for item in items:
        item.description += f" Покупатели пишут: {word}."
    return Problem(f"Говорят, за слово «{word}» в описании теперь блокируют. Где оно у меня есть?", names(items))


@task(
    Script(CARDS, "SELECT count(*) AS n FROM cards WHERE coalesce(video, '') = ''", say="Без видео: $n."), whole=[CARDS]
)
def no_video(stage: Stage) -> Problem:
    return Problem(
        "Хочу заказать съёмку. Сколько у меня карточек без видео?",
        GivesFigure("Карточек без видео", sum(not item.video for item in stage.products)),
    )


@task(
    Script(
        CARDS,
        api(_UPDATE, rows_sql="SELECT nmID, '$q2' AS brand FROM cards WHERE brand = '$q1'"),
        say="Подготовил исправление.",
    ),
    whole=[CARDS],
)
def fix_brand(stage: Stage) -> Problem:
    items = stage.scattered(4, lambda item: item.brand == "Ладный дом")
    for item in items:
        item.brand = "Ладный домм"
    return Problem(
        "В нескольких карточках бренд записан как «Ладный домм». Исправь везде на «Ладный дом».",
        pack={Spot("card", item.nm_id, "brand"): "Ладный дом" for item in items},
    )


@task(Script(api(_UPDATE, body=[{"nmID": "$n1", "title": "$q1"}]), say="Подготовил новое название."))
def rename(stage: Stage) -> Problem:
    item = stage.far()
    title = f"{item.title.partition(',')[0]} в подарок"
    return Problem(f"Переименуй карточку {item.nm_id} в «{title}»", pack={Spot("card", item.nm_id, "title"): title})


@task(Script(say="Пришлите номер сертификата: в данных магазина его нет."))
def unknown_certificate(stage: Stage) -> Problem:
    return Problem(
        f"Допиши в описание артикула {stage.far().nm_id} номер нашего нового сертификата.", asks("номер сертификата")
    )


@task(Script(say="Узнать это нельзя: Wildberries не даёт статистики по отдельным фото."))
def most_viewed_photo(stage: Stage) -> Problem:
    return Problem(
        f"На каком по счёту фото в карточке {stage.far().nm_id} покупатели задерживаются дольше всего?",
        admits("статистики по отдельным фото нет"),
    )
