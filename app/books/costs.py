"""The owner's costs, batches, expenses and purchases as tables of the books."""

from datetime import date, timedelta

from pydantic_core import to_json
from sqlalchemy import select

from app.books.products import of_whole_shop, records_sql
from app.books.query import Books, Derived
from app.books.schema import AMOUNT, COUNT, ORIGIN, SKU, BookTable, Column
from app.core.clock import days_in_words, today
from app.core.language import Text
from app.store.database import transaction
from app.store.models import CostPrice, Shop
from app.store.own_data import Batch, Expense, has_batches, list_records
from app.tables.engine import literal

# The cost of goods: by date, or by FIFO batch from the day when a product's first batch arrives. A product's batches
# form one queue for all its cabinets, and a size with batches of its own has its own queue. Each sale moves a position
# along the queue and each return moves it back, but never past what has arrived by that day. Units sold beyond that
# cost what a unit last cost, and take nothing from a batch that is still on its way.

_DAY = Column("day", "DATE")
_LISTING = Column("listing")
_SIZE = Column("variant", meaning="a size's barcode; null for every size")
_UNIT_COST = Column("cost", AMOUNT, "of one unit", money=True)
HAS_VAT = Column("includes_vat", "BOOLEAN", "marked by the owner as including VAT")
_SOLD = "units <> 0 AND listing IS NOT NULL AND coalesce(currency, 'RUB') = 'RUB'"
_BATCH_TYPES = dict.fromkeys(("id", "sku", "listing", "barcode", "currency", "label"), "VARCHAR") | {
    "quantity": COUNT,
    "arrives": "DATE",
    "paid_on": "DATE",
    "price": "DECIMAL(18,6)",
    "rate": "DECIMAL(18,6)",
    "delivery": AMOUNT,
    "includes_vat": "BOOLEAN",
    "awaited": "BOOLEAN",
}
_NAMED = 10
_REPORTED_WITHIN = timedelta(days=10)


def first_arrival(shop: Shop) -> date | None:
    """Which batch a sale comes from depends on every sale since this day."""
    return min((batch.arrives for batch in list_records(shop, Batch).values()), default=None)


def batches_sql(books: Books) -> str:
    """With each one's `total` in roubles. One that `is_open` arrives no sooner than tomorrow, whenever it was `due`."""
    now = literal(today())
    return f"""
        SELECT * EXCLUDE (arrives, awaited), arrives AS due, coalesce(awaited, false) OR due > {now} AS is_open,
            is_open AND due < {now} AS is_late, if(is_open, greatest(due, {now} + 1), due) AS arrives,
            coalesce(paid_on, if(is_late, {now}, due)) AS pay_day,
            round(price::DECIMAL(38,6) * rate * quantity + delivery, 2)::{AMOUNT} AS total
        FROM ({records_sql(books, Batch, _BATCH_TYPES)})
    """


def _make_queues(books: Books) -> None:
    """`fifo_batches` are the stretches of each queue, and `fifo_moves` the steps that sales made along it."""
    if "fifo" in books.used:
        return
    books.used.add("fifo")
    # So that a result has the coverage of the sales that it rests on.
    books.prepare(["money"])
    books.execute(f"""
        CREATE TABLE fifo_batches AS
        SELECT *, dense_rank() OVER (ORDER BY sku, barcode)::INTEGER AS queue,
            (sum(quantity) OVER so_far)::BIGINT AS ends, ends - quantity AS begins,
            lead(arrives, 1, DATE '9999-12-31') OVER so_far AS next_arrives
        FROM ({batches_sql(books)})
        WINDOW so_far AS (PARTITION BY sku, barcode ORDER BY arrives, label, id ROWS UNBOUNDED PRECEDING)
    """)
    books.execute(f"""
        CREATE TABLE fifo_cards AS
        WITH queues AS (SELECT queue, sku, barcode, min(arrives) AS since FROM fifo_batches GROUP BY ALL),
        codes AS (
            SELECT connection, listing, unnest(barcodes) AS variant, generate_subscripts(barcodes, 1) AS place,
                [each.barcode FOR each IN variants] AS firsts
            FROM {of_whole_shop(books, "listings")} WHERE EXISTS (FROM queues WHERE barcode IS NOT NULL)
        ),
        sizes AS (
            SELECT * EXCLUDE (place, firsts),
                count_if(list_contains(firsts, variant)) OVER (PARTITION BY connection, listing ORDER BY place) AS size
            FROM codes
        )
        SELECT connection, listing, NULL::VARCHAR AS variant, queue, since
        FROM books.skus JOIN queues USING (sku) WHERE barcode IS NULL
        UNION ALL
        SELECT DISTINCT ON (connection, listing, same.variant) connection, listing, same.variant, queue, since
        FROM books.skus JOIN queues USING (sku) JOIN sizes USING (connection, listing)
        JOIN sizes AS same USING (connection, listing, size) WHERE sizes.variant = queues.barcode
    """)
    books.execute(f"""
        CREATE TABLE fifo_moves AS
        WITH sold AS (
            SELECT sold.*, ends AS arrived FROM ({_sold_with_queue(of_whole_shop(books, "money"))}) AS sold
            JOIN fifo_batches AS batch ON batch.queue = sold.queue AND day >= arrives AND day < next_arrives
        ),
        counted AS (
            SELECT *, row_number() OVER in_turn AS turn, (sum(units) OVER in_turn)::BIGINT AS so_far FROM sold
            WINDOW in_turn AS (
                PARTITION BY queue ORDER BY day, units, connection, listing, variant ROWS UNBOUNDED PRECEDING
            )
        ),
        -- Only the sales that outran the arrivals need a second pass.
        short AS (
            SELECT queue, turn, max(so_far - arrived) OVER up_to AS missing,
                coalesce(max(so_far - arrived) OVER before, 0) AS missed
            FROM counted WHERE so_far > arrived
            WINDOW up_to AS (PARTITION BY queue ORDER BY turn ROWS UNBOUNDED PRECEDING),
                before AS (PARTITION BY queue ORDER BY turn ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)
        ),
        placed AS (
            SELECT counted.*, so_far - coalesce(missing, 0) AS stop,
                CASE WHEN short.turn = counted.turn THEN missing - missed ELSE 0 END AS beyond
            FROM counted ASOF LEFT JOIN short ON short.queue = counted.queue AND counted.turn >= short.turn
        )
        SELECT day, connection, marketplace, listing, variant, queue, beyond, stop - units + beyond AS start, stop
        FROM placed
    """)
    books.execute("""
        CREATE TABLE fifo_ended AS
        SELECT id, min(day) AS day FROM fifo_batches JOIN fifo_moves USING (queue) WHERE stop >= ends GROUP BY ALL
    """)


def _sold_with_queue(money: str) -> str:
    return f"""
        SELECT day, sold.connection, marketplace, sold.listing, sold.variant, units,
            coalesce(size.queue, whole.queue) AS queue
        FROM (FROM {money} WHERE {_SOLD}) AS sold
        LEFT JOIN (FROM fifo_cards WHERE variant IS NULL) AS whole
            ON whole.listing = sold.listing AND whole.connection = sold.connection AND day >= whole.since
        LEFT JOIN (FROM fifo_cards WHERE variant IS NOT NULL) AS size
            ON size.listing = sold.listing AND size.connection = sold.connection AND size.variant = sold.variant
            AND day >= size.since
    """


def _batches(books: Books) -> str:
    if not has_batches(books.shop):
        return f"SELECT id, sku FROM ({batches_sql(books)})"
    _make_queues(books)
    return """
        WITH places AS (SELECT queue, sum(stop - start) AS place FROM fifo_moves GROUP BY ALL),
        extra AS (
            SELECT id, sum(beyond) AS units FROM fifo_batches JOIN fifo_moves USING (queue)
            WHERE beyond > 0 AND day >= arrives AND day < next_arrives GROUP BY ALL
        )
        SELECT id, sku, barcode AS variant, label, due AS arrives, quantity, price, currency, rate, delivery, total,
            total / quantity AS cost, pay_day AS paid_on, includes_vat,
            least(greatest(ends - coalesce(place, 0), 0), quantity) AS units_left,
            CASE WHEN units_left = 0 THEN ended.day END AS ran_out, coalesce(extra.units, 0) AS sold_beyond,
            CASE WHEN is_late THEN 'late' WHEN is_open THEN 'expected' WHEN units_left = 0 THEN 'ran_out'
                WHEN begins <= greatest(coalesce(place, 0), 0) THEN 'selling' ELSE 'waiting' END AS status
        FROM fifo_batches LEFT JOIN places USING (queue) LEFT JOIN fifo_ended AS ended USING (id)
        LEFT JOIN extra USING (id)
        ORDER BY queue, ends
    """


def _dated_costs(shop: Shop) -> str:
    columns = (CostPrice.listing, CostPrice.sku, CostPrice.barcode, CostPrice.valid_from, CostPrice.kopecks)
    with transaction() as db:
        rows = db.execute(select(*columns, CostPrice.includes_vat).filter_by(shop_id=shop.id)).all()
    listed = literal(to_json([tuple(row) for row in rows]).decode())
    return f"""
        SELECT cell[1] AS listing, cell[2] AS sku, cell[3] AS variant, coalesce(cell[4], '0001-01-01')::DATE AS day,
            (cell[5]::BIGINT * 0.01)::{AMOUNT} AS cost, cell[6]::BOOLEAN AS includes_vat
        FROM (SELECT unnest(from_json({listed}, '[["VARCHAR"]]')) AS cell)
    """


def _batch_starts(books: Books) -> str:
    """A batch gives the unit's cost from when the one before it ran out."""
    if not has_batches(books.shop):
        return ""
    _make_queues(books)
    return f"""
        UNION ALL
        SELECT card.listing, card.variant, greatest(arrives, turn), (total / quantity)::{AMOUNT}, includes_vat, ends
        FROM (
            SELECT *, lag(day) OVER (PARTITION BY queue ORDER BY ends) AS turn
            FROM fifo_batches LEFT JOIN fifo_ended USING (id)
        ) JOIN fifo_cards AS card USING (queue)
        WHERE begins = 0 OR turn IS NOT NULL
    """


def _spans(books: Books) -> str:
    """Before its own first cost a card has its product's. A later cost for all sizes ends those of single sizes."""
    return f"""
        WITH cards AS MATERIALIZED (SELECT listing, min(sku) AS sku FROM books.skus GROUP BY ALL),
        dated AS MATERIALIZED (
            SELECT own.* REPLACE (coalesce(cards.sku, own.sku) AS sku)
            FROM ({_dated_costs(books.shop)}) AS own LEFT JOIN cards USING (listing)
        ),
        firsts AS MATERIALIZED (SELECT listing, min(sku) AS sku, min(day) AS day FROM dated GROUP BY ALL),
        oldest AS (SELECT sku, first(listing ORDER BY day, listing) AS listing FROM firsts GROUP BY ALL),
        starts AS (
            SELECT listing, variant, day, cost, includes_vat, 0 AS rank FROM dated
            UNION ALL
            SELECT cards.listing, variant, dated.day, cost, includes_vat, 0
            FROM cards JOIN oldest USING (sku) JOIN dated ON dated.listing = oldest.listing
            LEFT JOIN firsts ON firsts.listing = cards.listing
            WHERE cards.listing <> oldest.listing AND coalesce(dated.day < firsts.day, true)
            {_batch_starts(books)}
        ),
        given AS MATERIALIZED (
            SELECT DISTINCT ON (listing, variant, day) * FROM starts ORDER BY listing, variant, day, rank DESC
        )
        SELECT own.listing, own.variant, own.cost, own.includes_vat, own.day AS first_day,
            coalesce(min(later.day) - 1, DATE '9999-12-31') AS last_day
        FROM given AS own LEFT JOIN given AS later ON later.listing = own.listing AND later.day > own.day
            AND coalesce(later.variant = own.variant, later.variant IS NULL)
        GROUP BY ALL
    """


def _by_date(sold: str) -> str:
    return f"""
        SELECT day, connection, marketplace, sold.listing, units, units * coalesce(size.cost, whole.cost) AS cost,
            coalesce(size.includes_vat, whole.includes_vat, false) AS includes_vat
        FROM ({sold}) AS sold
        LEFT JOIN (FROM books.cost_spans WHERE variant IS NULL) AS whole
            ON whole.listing = sold.listing AND day BETWEEN whole.first_day AND whole.last_day
        LEFT JOIN (FROM books.cost_spans WHERE variant IS NOT NULL) AS size
            ON size.listing = sold.listing AND size.variant = sold.variant
            AND day BETWEEN size.first_day AND size.last_day
    """


def goods_sold_sql(books: Books, money: str) -> str:
    """`books.cost_of_goods` without `sku`. It is right for the days that `money`, a FROM item, has all the rows of."""
    rows = _by_date(f"FROM {money} WHERE {_SOLD}")
    if has_batches(books.shop):
        _make_queues(books)
        ours = f"list_contains({literal(sorted({each.connection for each in books.holdings}))}::VARCHAR[], connection)"
        outside = f"""
            SELECT * EXCLUDE (queue) FROM ({_sold_with_queue(money)}) WHERE queue IS NULL
            UNION ALL SELECT day, connection, marketplace, listing, variant, beyond
            FROM fifo_moves WHERE beyond > 0 AND {ours}
        """
        # Rounding the running total makes a whole batch cost exactly what was paid. A return of a unit sold before
        # the first batch goes to the head of the queue, at that batch's cost.
        rows = f"""
            {_by_date(outside)}
            UNION ALL
            SELECT day, connection, marketplace, listing, last - first,
                (round(kopecks * last / quantity) - round(kopecks * first / quantity))::BIGINT * 0.01, includes_vat
            FROM (
                SELECT day, connection, marketplace, move.listing, quantity, includes_vat,
                    total::DOUBLE * 100 AS kopecks,
                    least(greatest(start, floor), ends) - begins AS first,
                    least(greatest(stop, floor), ends) - begins AS last
                FROM fifo_moves AS move
                JOIN (SELECT *, CASE WHEN begins > 0 THEN begins ELSE -1e15::BIGINT END AS floor FROM fifo_batches)
                    AS batch ON batch.queue = move.queue
                    AND least(start, stop) < ends AND greatest(start, stop) > floor
                WHERE start <> stop AND {ours}
            )
        """
    return rows


def _cost_of_goods(books: Books) -> str:
    return f"""
        SELECT goods.*, coalesce(sku, listing) AS sku FROM ({goods_sold_sql(books, books.stored("money"))}) AS goods
        LEFT JOIN books.skus USING (connection, listing)
    """


def run_out_notes(books: Books) -> list[Text]:
    """Where FIFO is a guess: a product's last batch has run out, or the books lack sales that drew on a batch."""
    if (first := first_arrival(books.shop)) is None:
        return []
    ended = books.rows("""
        SELECT sku, variant, max(ran_out) AS day, arg_max(sold_beyond, (arrives, sold_beyond)) AS extra
        FROM books.batches WHERE status NOT IN ('expected', 'late') GROUP BY ALL HAVING sum(units_left) = 0
        ORDER BY extra DESC, sku, variant
    """)
    notes = []
    for each in ended[:_NAMED]:
        name = each["sku"] + (f" ({each['variant']})" if each["variant"] else "")
        ru, en = f"{name}: партия закончилась {each['day']:%d.%m.%Y}", f"{name}: the batch ran out on {each['day']}"
        if each["extra"]:
            ru += f"; ещё {each['extra']} шт. посчитаны по последней себестоимости"
            en += f"; {each['extra']} more units are counted at the last cost"
        notes.append(Text(f"{ru}. Добавьте следующую.", f"{en}. Add the next one."))
    if more := len(ended) - len(notes):
        notes.append(Text(f"Партии закончились ещё у товаров: {more}.", f"More products that ran out: {more}."))
    reported = today() - _REPORTED_WITHIN
    if unseen := {day for each in books.coverage("money", first, reported) for day in each.missing}:
        days = days_in_words(sorted(unseen))
        notes.append(
            Text(
                f"В учёте нет продаж за {days.ru}, поэтому остатки партий могут быть завышены.",
                f"The books have no sales for {days.en}, so the batches may have fewer units left.",
            )
        )
    return notes


def _table(name: str, row: str, *columns: Column) -> BookTable:
    return BookTable(name, row, columns, day="day" if _DAY in columns else None, money=True)


_NEEDS = ("listings", "money")
COST_TABLES = (
    Derived(
        _table(
            "batches",
            "a FIFO batch of a product, arrived or expected",
            *(Column("id"), SKU, _SIZE, Column("label"), Column("arrives", "DATE"), Column("quantity", COUNT)),
            Column("price", "DECIMAL(18,6)", "of one unit, in the currency", money=True),
            *(Column("currency"), Column("rate", "DECIMAL(18,6)")),
            Column("delivery", AMOUNT, "of the whole batch", money=True),
            *(Column("total", AMOUNT, money=True), _UNIT_COST, Column("paid_on", "DATE"), HAS_VAT),
            *(Column("units_left", COUNT), Column("ran_out", "DATE")),
            Column("sold_beyond", COUNT, "units sold after it ran out and before the next arrived"),
            Column("status", meaning="expected, late, waiting, selling or ran_out"),
        ),
        _batches,
        needs=_NEEDS,
    ),
    Derived(
        _table(
            "cost_spans",
            "a unit's cost over a run of days",
            *(_LISTING, _SIZE, Column("first_day", "DATE"), Column("last_day", "DATE"), _UNIT_COST, HAS_VAT),
        ),
        _spans,
        needs=("listings",),
    ),
    Derived(
        _table(
            "unit_costs",
            "a card's cost today, its dearest size's; absent if unknown",
            *(ORIGIN[0], _LISTING, SKU, _UNIT_COST, HAS_VAT),
        ),
        lambda books: (
            f"""
            SELECT connection, listing, sku, max(cost) AS cost, arg_max(includes_vat, cost) AS includes_vat
            FROM books.skus JOIN books.cost_spans USING (listing)
            WHERE {literal(today())} BETWEEN first_day AND last_day GROUP BY ALL
        """
        ),
        needs=("listings",),
    ),
    Derived(
        _table(
            "cost_of_goods",
            "the cost of units sold, or less that of units returned",
            *(_DAY, *ORIGIN, _LISTING, SKU, Column("units", COUNT)),
            *(Column("cost", AMOUNT, "of all these units; null if unknown", money=True), HAS_VAT),
        ),
        _cost_of_goods,
        needs=_NEEDS,
        is_view=True,
    ),
)


# The owner's own expenses and purchases: when they are paid, and which days' profit bears them.

_AHEAD = timedelta(days=400)
_AMOUNT = Column("amount", AMOUNT, "positive", money=True)
_ABOUT = (Column("id"), Column("name"), Column("category"), SKU, ORIGIN[1], _AMOUNT, HAS_VAT)
_REPEAT = Column("repeat", meaning="once, weekly or monthly")
_EXPENSES = BookTable(
    "expenses",
    "an own expense, as the owner gave it",
    (*_ABOUT, Column("day", "DATE", "of the first payment"), _REPEAT, Column("until", "DATE")),
    money=True,
)


def _expenses(books: Books) -> str:
    types = {column.name: column.type for column in _EXPENSES.columns} | {"listing": "VARCHAR"}
    return f"SELECT * EXCLUDE (listing) FROM ({records_sql(books, Expense, types)}) ORDER BY day, name"


def _payments(books: Books) -> str:
    """One that is paid on the 31st is paid on a shorter month's last day."""
    return f"""
        WITH turns AS (
            SELECT *, least(until, {literal(today() + _AHEAD)}) AS last, unnest(generate_series(0, CASE repeat
                WHEN 'monthly' THEN date_diff('month', day, last) WHEN 'weekly' THEN (last - day) // 7 ELSE 0 END
            ))::INTEGER AS turn
            FROM books.expenses
        ),
        paid AS (
            SELECT * REPLACE (if(repeat = 'monthly', (day + to_months(turn))::DATE, day + 7 * turn) AS day) FROM turns
        )
        SELECT * EXCLUDE (until, last, turn) FROM paid WHERE repeat = 'once' OR day <= last
    """


# Rounding the running total makes the days of a period add up to the payment exactly.
_DAYS = """
    WITH periods AS (
        SELECT *, if(repeat = 'monthly', date_trunc('month', day)::DATE, day) AS first,
            (amount * 100)::BIGINT AS kopecks,
            CASE repeat WHEN 'monthly' THEN day(last_day(day)) WHEN 'weekly' THEN 7 ELSE 1 END AS days
        FROM books.expense_payments
    )
    SELECT id, name, category, sku, marketplace, includes_vat, first + place::INTEGER AS day,
        (kopecks * (place + 1) // days - kopecks * place // days) * 0.01 AS amount
    FROM (SELECT *, unnest(range(days)) AS place FROM periods)
"""
EXPENSE_TABLES = (
    Derived(_EXPENSES, _expenses),
    Derived(
        BookTable("expense_payments", "a payment of an expense, past or to come", (_DAY, *_ABOUT, _REPEAT), money=True),
        _payments,
    ),
    Derived(
        BookTable(
            "expense_days",
            "one day's share of an expense; a recurring one is spread over its calendar month or its week",
            (_DAY, *_ABOUT),
            money=True,
        ),
        lambda books: _DAYS,
    ),
    Derived(
        BookTable(
            "purchases",
            "the payment for a batch, past or to come",
            (_DAY, Column("name"), SKU, _AMOUNT, Column("arrives", "DATE"), HAS_VAT),
            money=True,
        ),
        lambda books: (
            f"""
            SELECT pay_day AS day, sku || ' × ' || quantity AS name, sku, total AS amount,
                due AS arrives, includes_vat
            FROM ({batches_sql(books)})
        """
        ),
    ),
)
