name: reconciliation
title: [Сверка денег, Reconciliation]
about:
  ru: Сверка денег в учёте с итогами маркетплейса.
  en: The table `checks`, with each statement of the books against the marketplace's own total.
listed: false
params:
  since: {type: date}
  until: {type: date}
steps:
  - books: [money, statements]
    since: $since
    until: $until
  - table: checks
    sql: SELECT connection, report, remainder FROM books.statements WHERE first_day BETWEEN $since AND $until
