# An advance for review points is a cost only when its unused rest is refunded, or after 60 days with no refund.
title: {ru: авансы за отзывы, en: advances for reviews}
needs: [money]
# A refund whose own advance is not in the books would close a later one in its place.
needs_since: SELECT min(day) - 60 FROM books.money WHERE kind = 'advance' AND amount > 0 AND day BETWEEN $since AND $until
routes:
  - name: reports
    kind: days
    looks_back_days: 120
    covers: SELECT day FROM kept.days WHERE source = 'money'
    tables:
      # The report does not say which advance a refund is the rest of. It closes the oldest open one that is large enough,
      # or else the oldest few that cover it. If none do, its advance had already lapsed into a cost.
      money: |
        WITH RECURSIVE moves AS MATERIALIZED (
          SELECT row_number() OVER (PARTITION BY currency ORDER BY day, amount, detail) AS n, currency, day, -amount AS paid, detail
          FROM books.money WHERE kind = 'advance'
        ), walk AS (
          SELECT DISTINCT currency, 0::BIGINT AS n, NULL::DATE AS day, []::BIGINT[] AS closed,
            []::STRUCT(n BIGINT, day DATE, paid DECIMAL(18, 2))[] AS open
          FROM moves
          UNION ALL
          SELECT currency, n, day, [a.n FOR a IN taken],
            if(paid > 0, list_append(live, {n: n, day: day, paid: paid}), [a FOR a IN live IF NOT list_contains(taken, a)])
          FROM (
            SELECT *, CASE WHEN paid > 0 OR list_sum(sums) < -paid THEN []
              WHEN list_max(sums) >= -paid THEN [a FOR a IN live IF a.paid >= -paid][:1]
              ELSE list_filter(live, lambda a, place: list_sum(sums[:place]) - a.paid < -paid) END AS taken
            FROM (
              SELECT *, [a.paid FOR a IN live] AS sums
              FROM (
                SELECT moves.*, [a FOR a IN walk.open IF a.day + 60 >= moves.day] AS live
                FROM walk JOIN moves ON moves.n = walk.n + 1 AND moves.currency = walk.currency
              )
            )
          )
        )
        SELECT if(paid < 0, moves.day, coalesce(refunds.day, moves.day + 60)) AS day, 'advance_used' AS kind,
          -paid AS amount, currency, detail
        FROM moves LEFT JOIN (SELECT currency, day, unnest(closed) AS n FROM walk) AS refunds USING (currency, n)
