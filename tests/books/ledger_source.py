"""A small source of money that uses each part of the format, in place of the shipped ones."""

import yaml

from app.books.sources import BookSource
from app.books.tables import open_books

LINES, TOTALS = "POST /api/finance/v1/sales-reports/detailed", "POST /api/finance/v1/sales-reports/list"
_YAML = """
title: {ru: хранение, en: storage}
history_days: 35
routes:
  - name: weekly
    kind: days
    weeks: whole
    lag_days: 1
    window_days: 14
    settles_days: 21
    reads:
      lines:
        call: POST /api/finance/v1/sales-reports/detailed
        body: {dateFrom: $since, dateTo: $until, fields: &fields [reportId, dateFrom, rrDate, paidStorage]}
        keep: {day: dateFrom}
      totals:
        call: POST /api/finance/v1/sales-reports/list
        body: {dateFrom: $since, dateTo: $until}
        keep: {day: dateFrom}
    tables:
      money: &money |
        SELECT rrDate AS day, dateFrom AS filed, reportId AS report, 'storage' AS kind, -sum(paidStorage) AS amount
        FROM lines WHERE paidStorage <> 0 GROUP BY ALL
      statements: |
        SELECT *, stated_total - our_total AS remainder FROM (
          SELECT reportId AS report, dateFrom AS first_day, dateTo AS last_day, -paidStorageSum AS stated_total,
            (SELECT coalesce(sum(amount), 0) FROM mapped.money WHERE report = reportId::VARCHAR) AS our_total
          FROM totals)
  - name: daily
    kind: days
    provisional: true
    lag_days: 1
    settles_days: 21
    reads:
      lines:
        call: POST /api/finance/v1/sales-reports/detailed
        body: {dateFrom: $since, dateTo: $until, period: daily, fields: *fields}
        keep: {day: dateFrom}
    tables: {money: *money}
"""


def ledger_source(kind="storage"):
    return BookSource(service="wildberries", name="ledger", **yaml.safe_load(_YAML.replace("'storage'", f"'{kind}'")))


def use_sources(monkeypatch, *sources):
    named = {source.name: source for source in sources}
    for module in ("sources", "query", "history"):
        monkeypatch.setattr(f"app.books.{module}.sources_of", lambda service: named)


def storage_line(sim, day):
    return next(line for line in sim.world.sales_report.lines if line.day == day and line.column == "paidStorage")


def correct(sim, day, kopecks, *, in_total=True):
    """The marketplace changes a day's storage after it was reported."""
    storage_line(sim, day).kopecks += kopecks
    sim.world.sales_report.totals[day, 1]["paidStorage"] += kopecks * in_total


def book_rows(shop, query):
    with open_books(shop) as books:
        return books.rows(query)
