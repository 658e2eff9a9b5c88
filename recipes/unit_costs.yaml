name: unit_costs
title: [Себестоимость на сегодня, Today's cost prices]
about:
  ru: Действующая себестоимость каждого товара; если размеры стоят по-разному — самого дорогого.
  en: The table `unit_costs`, with the cost in force for each product; its dearest size's, where they differ.
listed: false
steps:
  - books: [unit_costs]
  - table: unit_costs
    sql: SELECT connection, listing, sku, cost, TRY_CAST(listing AS BIGINT) AS nmId FROM books.unit_costs
