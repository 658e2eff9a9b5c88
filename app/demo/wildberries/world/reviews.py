"""Buyers' reviews and questions, each with the topic that it was written about."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from random import Random

from app.demo.wildberries.world.calendar import Calendar
from app.demo.wildberries.world.orders import Order
from app.demo.wildberries.world.phrases import (
    CLOSINGS,
    COMPLAINTS,
    DEFECT_STORIES,
    FIRST_NAMES,
    ODD_REVIEWS,
    OPENINGS,
    PRAISE,
    PROS,
    QUESTIONS,
)
from app.demo.wildberries.world.planted import Planted
from app.demo.wildberries.world.products import Product

DAYS_TO_ANSWER = 30
ID_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz0123456789"


@dataclass(slots=True, eq=False)
class Review:
    id: str
    product: Product = field(repr=False)
    at: datetime
    stars: int
    topic: str
    """Hidden from the API: `praise`, `silent`, `defect`, a key of `COMPLAINTS` or a key of `ODD_REVIEWS`."""
    text: str
    buyer: str
    order: Order = field(repr=False)
    pros: str = ""
    cons: str = ""
    answer: str | None = None
    answer_published: bool = True
    answer_edited: bool = False
    return_requested_at: datetime | None = None
    overdue: bool = False

    @property
    def waiting(self) -> bool:
        """In the unanswered list. Every other review is in the archive, the answered ones included."""
        return self.answer is None and bool(self.text) and not self.overdue


@dataclass(slots=True, eq=False)
class Question:
    id: str
    product: Product = field(repr=False)
    at: datetime
    topic: str
    text: str
    answer: str | None = None
    answer_edited: bool = False
    rejected: bool = False
    viewed: bool = False

    @property
    def waiting(self) -> bool:
        return self.answer is None and not self.rejected


def _new_id(rng: Random) -> str:
    return "".join(rng.choices(ID_LETTERS, k=20))


def make_reviews(
    seed: int, count: int | None, orders: list[Order], planted: Planted, calendar: Calendar
) -> list[Review]:
    """Oldest first. With no `count`, about one buyer in ten leaves a review."""
    rng = Random(f"{seed} reviews")
    sold = [order for order in orders if order.sold_at] or orders
    count = max(40, len(sold) // 10) if count is None else count
    since = calendar.day(planted.defect_since)
    faulty = [
        order
        for order in sold
        if order.product is planted.defective and calendar.day(order.sold_at or order.at) >= since - 1
    ]
    topics = ["defect"] * min(count // 3, max(18, count // 80)) * bool(faulty)
    topics += list(ODD_REVIEWS)[: count // 5]
    topics += rng.choices(
        ("praise", "silent", *COMPLAINTS), (62, 16, *[22 / len(COMPLAINTS)] * len(COMPLAINTS)), k=count - len(topics)
    )
    lately = sold[-max(1, len(sold) // 20) :]
    reviews = [
        make_review(
            rng, topic, rng.choice(faulty if topic == "defect" else lately if topic in ODD_REVIEWS else sold), calendar
        )
        for topic in topics
    ]
    return sorted(reviews, key=lambda review: (review.at, review.id))


def make_review(rng: Random, topic: str, order: Order, calendar: Calendar) -> Review:
    product, bought = order.product, order.sold_at or order.at
    day = min(calendar.last, calendar.day(bought) + rng.randint(1, 3))
    at = max(bought, calendar.at(day, rng.random()))
    review = Review(_new_id(rng), product, at, 5, topic, "", rng.choice(FIRST_NAMES), order)
    if topic == "silent":
        review.stars = rng.choice((5, 5, 5, 5, 4, 3))
        return review
    if topic in ODD_REVIEWS:
        review.stars, review.text = ODD_REVIEWS[topic]
        return review
    if topic == "praise":
        review.stars, middle, review.pros = (
            rng.choice((5, 5, 5, 5, 4)),
            " ".join(rng.sample(PRAISE, 2)),
            rng.choice(PROS),
        )
    elif topic == "defect":
        review.stars, middle = rng.choice((1, 1, 2)), rng.choice(DEFECT_STORIES).format(defect=product.subject.defect)
        review.cons = rng.choice(("", "Брак", product.subject.defect.capitalize()))
    else:
        review.stars, middle = rng.choice((1, 2, 3, 3, 4, 4)), rng.choice(COMPLAINTS[topic])
    review.text = " ".join(filter(None, (rng.choice(OPENINGS), middle, rng.choice(CLOSINGS[topic == "praise"]))))
    age = calendar.last - day
    review.overdue = age > DAYS_TO_ANSWER
    if rng.random() < (0.9 if age > 14 else 0.35 if age > 2 else 0):
        review.answer = f"{review.buyer}, " + (
            "спасибо за отзыв! Пользуйтесь с удовольствием."
            if topic == "praise"
            else "нам жаль, что так вышло. Мы передали замечание на склад."
        )
    return review


def make_questions(seed: int, products: list[Product], calendar: Calendar) -> list[Question]:
    rng = Random(f"{seed} questions")
    questions = []
    asked_about = rng.choices(products, [product.story.orders_a_day for product in products], k=max(12, len(products)))
    for number, product in enumerate(asked_about):
        topic, waiting = rng.choice(list(QUESTIONS)), number % 5 == 0
        at = calendar.ago(rng.randint(0, min(calendar.last, 6 if waiting else calendar.last)), rng.random())
        question = Question(_new_id(rng), product, at, topic, rng.choice(QUESTIONS[topic]), viewed=not waiting)
        if not waiting:
            question.at -= timedelta(days=1)
            question.answer = "Здравствуйте! Эти сведения есть в характеристиках и описании товара."
        questions.append(question)
    return sorted(questions, key=lambda question: (question.at, question.id))
