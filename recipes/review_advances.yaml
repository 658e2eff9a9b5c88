name: review_advances
title: [Авансы за «Баллы за отзывы», Advances for review points]
about:
  ru: День, в который каждый аванс из отчёта о реализации становится расходом.
  en: The table `review_advances`, made from `report_lines`. Each advance, and each refund as a negative amount, is a cost on its `cost_day`.
# No shipped recipe uses it, but a saved one may.
listed: false
steps:
  # The report does not say which advance a refund is the rest of. It closes the oldest open one that is large enough,
  # or else the oldest few that cover it. If none do, its advance had already lapsed into a cost.
  - table: review_advances
    sql: |
      WITH RECURSIVE moves AS (
        SELECT row_number() OVER (ORDER BY day, deductions DESC) AS n, day, deductions AS amount
        FROM report_lines WHERE currency = 'RUB' AND deduction_kind = 'advance'
      ), walk AS (
        SELECT 0::BIGINT AS n, NULL::DATE AS day, []::BIGINT[] AS closed, []::STRUCT(n BIGINT, day DATE, amount DECIMAL(18, 2))[] AS open
        UNION ALL
        SELECT n, day, [a.n FOR a IN taken],
          if(amount > 0, list_append(live, {n: n, day: day, amount: amount::DECIMAL(18, 2)}), [a FOR a IN live IF NOT list_contains(taken, a)])
        FROM (
          SELECT *, CASE WHEN amount > 0 OR list_sum(sums) < -amount THEN []
            WHEN list_max(sums) >= -amount THEN [a FOR a IN live IF a.amount >= -amount][:1]
            ELSE list_filter(live, lambda a, place: list_sum(sums[:place]) - a.amount < -amount) END AS taken
          FROM (
            SELECT *, [a.amount FOR a IN live] AS sums
            FROM (SELECT moves.*, [a FOR a IN walk.open IF a.day + 60 >= moves.day] AS live FROM walk JOIN moves ON moves.n = walk.n + 1)
          )
        )
      )
      SELECT moves.day, amount, if(amount < 0, moves.day, coalesce(refunds.day, moves.day + 60)) AS cost_day
      FROM moves LEFT JOIN (SELECT day, unnest(closed) AS n FROM walk) refunds USING (n) ORDER BY n
