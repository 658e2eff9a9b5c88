name: unit_costs
title: [Себестоимость на сегодня, Today's cost prices]
about:
  ru: Действующая себестоимость каждого товара; если размеры стоят по-разному — самого дорогого.
  en: The table `unit_costs`, with the cost in force for each product; its dearest size's, where they differ.
listed: false
steps:
  # A later cost for the whole product ends the earlier costs of its sizes.
  - table: unit_costs
    sql: |
      WITH begun AS (SELECT *, coalesce(validFrom, DATE '1900-01-01') AS start FROM costs WHERE start <= $today),
      in_force AS (
        SELECT * FROM begun
        QUALIFY start = max(start) OVER (PARTITION BY nmId, barcode)
          AND start >= coalesce(max(start) FILTER (barcode IS NULL) OVER (PARTITION BY nmId), start)
      )
      SELECT nmId, max(cost) AS cost FROM in_force GROUP BY nmId
