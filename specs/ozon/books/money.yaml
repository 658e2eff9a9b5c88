title: {ru: начисления Ozon, en: Ozon accruals}
needs: [listings]
routes:
  # No accrual names its payout, so each week is checked against the balance. Today would move between the two reads.
  - name: accruals
    kind: days
    weeks: aligned
    window_days: 28
    lag_days: 1
    settles_days: 4
    reread_at_days: [21]
    checked_by: balances
    reads:
      accruals:
        call: POST /v1/finance/accrual/by-day
        body: {date: $since, date_to: $until}
        keep: {day: date}
      accrual_types:
        call: POST /v1/finance/accrual/types
        keep: {day: $since}
      balances:
        call: POST /v1/finance/balance
        for_each: SELECT range::DATE AS monday, least(monday + 6, $until) AS last_day FROM range($since, $until + 1, INTERVAL 7 DAY)
        body: {date_from: $monday, date_to: $last_day}
        optional: true
        keep: {day: monday}
    # An accrual has only a SKU. Stored without the cards, it would never find its product.
    covers: |
      SELECT range::DATE FROM range($since, $until + 1, INTERVAL 1 DAY) WHERE 'listings' IN (SELECT source FROM kept.days)
    tables:
      money: |
        WITH entries AS MATERIALIZED (
          SELECT row_number() OVER () AS entry, date::DATE AS day, total_amount.amount::DECIMAL(18, 2) AS total,
            coalesce(nullif(total_amount.currency::VARCHAR, ''), 'RUB') AS currency, to_json(accruals) AS doc
          FROM accruals
        ),
        -- `sale_amount` is the seller's price, with Ozon's points and its partners' share inside. Some rows have a
        -- `quantity`, though the documents do not.
        goods AS MATERIALIZED (
          SELECT entry, line ->> 'sku' AS id, line -> 'delivery' AS delivery,
            coalesce((line ->> '$.commission.bonus.amount')::DECIMAL(18, 2), 0) AS points,
            coalesce((line ->> '$.commission.sale_amount.amount')::DECIMAL(18, 2), points
              + coalesce((line ->> '$.commission.sale_price.amount')::DECIMAL(18, 2), 0)
              + coalesce((line ->> '$.commission.coinvestment.amount')::DECIMAL(18, 2), 0)) AS sale,
            coalesce((line ->> '$.commission.commission.amount')::DECIMAL(18, 2), 0) AS final_fee,
            coalesce((line ->> '$.commission.sale_commission.amount')::DECIMAL(18, 2), 0) AS listed_fee,
            abs(coalesce(nullif((line ->> 'quantity')::DOUBLE, 0),
              sale / nullif((line ->> '$.commission.seller_price.amount')::DOUBLE, 0), 1)) AS quantity
          FROM (SELECT entry, unnest(doc -> '$.posting.products[*]') AS line FROM entries)
        ), fees AS MATERIALIZED (
          SELECT entry, id, fee ->> 'type_id' AS type_id, (fee ->> '$.accrued.amount')::DECIMAL(18, 2) AS amount
          FROM (
            SELECT entry, item ->> 'sku' AS id, unnest(item -> '$.fees[*]') AS fee
            FROM (SELECT entry, unnest(doc -> '$.item_fees.fees[*]') AS item FROM entries)
            UNION ALL SELECT entry, NULL, doc -> 'non_item_fee' FROM entries
            UNION ALL SELECT entry, NULL, unnest(doc -> '$.container_fees.fees[*]') FROM entries
          ) WHERE amount <> 0
        ),
        -- `total_accrued` is the sum of the services, so only one of the two counts.
        delivered AS MATERIALIZED (
          SELECT *, coalesce((delivery ->> '$.total_accrued.amount')::DECIMAL(18, 2),
            list_sum((delivery ->> '$.services[*].accrued.amount')::DECIMAL(18, 2)[]), 0) AS logistics
          FROM goods
        ),
        -- Of the two commissions, the one that meets the accrual's total is the one that was charged.
        checked AS MATERIALIZED (
          SELECT entry, day, currency, total - coalesce(plain, 0) - coalesce(charged, 0) AS gap,
            gap <> coalesce(final_fee, 0) AND gap = coalesce(listed_fee, 0) AS is_by_list,
            if(is_by_list, 0, gap - coalesce(final_fee, 0)) AS unexplained
          FROM entries
          LEFT JOIN (
            SELECT entry, sum(sale + logistics) AS plain, sum(final_fee) AS final_fee, sum(listed_fee) AS listed_fee
            FROM delivered GROUP BY entry
          ) USING (entry)
          LEFT JOIN (SELECT entry, sum(amount) AS charged FROM fees GROUP BY entry) USING (entry)
        ),
        -- Ozon has over a hundred types and adds more, so they are sorted by the words of their names.
        types AS (
          SELECT DISTINCT ON (id) id::VARCHAR AS type_id, coalesce(nullif(description::VARCHAR, ''), name::VARCHAR) AS title,
            concat(name, ' ', description) AS words,
            CASE WHEN regexp_matches(words, 'Fine|Penalt|DefectRate|(?i)штраф') THEN 'fine'
              WHEN regexp_matches(words, '(?i)декомпенсац|decompensation|correction|корректировк') THEN 'correction'
              WHEN regexp_matches(words, '(?i)compensation|компенсац') THEN 'compensation'
              WHEN regexp_matches(words, '(?i)acquiring|эквайринг') THEN 'acquiring'
              WHEN regexp_matches(words, '(?i)EarlyPayment|FlexiblePayment|досрочн\S* выплат|гибк\S* график') THEN 'payout_fee'
              WHEN regexp_matches(words, '(?i)\bloan|за[её]мщик|\PLзайм') THEN 'loan_unsplit'
              WHEN regexp_matches(words, '(?i)cashback|StarsMembership|бонусы продавца|лояльност') THEN 'loyalty'
              WHEN regexp_matches(words, '(?i)review|subscription|membership|отзыв|подписк') THEN 'other'
              WHEN regexp_matches(words, '(?i)PayPerClick|promotion|marketing|advertising|stencil|реклам|продвижени') THEN 'ads'
              WHEN regexp_matches(words, '(?i)placement|storage|размещени|хранени') THEN 'storage'
              WHEN regexp_matches(words, '(?i)SupplyInbound|CrossDock|при[её]мк\S* поставк') THEN 'acceptance'
              WHEN regexp_matches(words, '(?i)SellerReturns|disposal|pack|cargo|insurance|installment|утилизац|упаковк') THEN 'other'
              WHEN regexp_matches(words, '(?i)logistic|deliver|lastmile|drop-?off|pick-?up|return|cancel|shipment|fulfil|логистик|доставк')
                THEN 'logistics'
              ELSE 'unknown' END AS kind
          FROM accrual_types
        ),
        -- Points are in the sale already. The two memos only split it for the tax.
        parts AS (
          SELECT day, currency, id, unnest([
            {kind: if(sale < 0, 'return', 'sale'), amount: sale, units: (sign(sale) * round(quantity))::BIGINT,
              detail: if(abs(quantity - round(quantity)) > 0.01, 'Количество оценено по сумме', NULL)},
            {kind: 'commission', amount: if(is_by_list, listed_fee, final_fee), units: NULL, detail: NULL},
            {kind: 'logistics', amount: logistics, units: NULL, detail: NULL},
            {kind: 'buyers_paid', amount: sale - points, units: NULL, detail: NULL},
            {kind: 'points_earned', amount: points, units: NULL, detail: NULL}
          ], recursive := true)
          FROM delivered JOIN checked USING (entry)
          UNION ALL
          SELECT day, currency, id, coalesce(kind, 'unknown'), amount, NULL,
            if(kind = 'acquiring', NULL, coalesce(title, 'Начисление типа ' || type_id))
          FROM fees JOIN checked USING (entry) LEFT JOIN types USING (type_id)
          UNION ALL
          SELECT day, currency, NULL, 'unknown', unexplained, NULL, 'Часть начисления без расшифровки' FROM checked
        ), cards AS (
          SELECT DISTINCT ON (id) * FROM (
            SELECT listing, barcodes[1] AS variant, unnest(string_split(ids['skus'], ',')) AS id FROM books.listings
          )
        )
        SELECT day, date_trunc('week', day)::DATE::VARCHAR AS report, coalesce(listing, nullif(id, '0')) AS listing, variant,
          kind, sum(amount) AS amount, sum(units) AS units, currency, detail
        FROM parts LEFT JOIN cards USING (id) WHERE parts.amount <> 0 GROUP BY ALL ORDER BY day, kind
      # Ozon states no payout day. It pays on Wednesdays, and Monday's balance shows how many weeks it holds back.
      statements: |
        WITH weeks AS (
          SELECT range::DATE AS first_day, least(first_day + 6, $until) AS last_day, first_day::VARCHAR AS report
          FROM range($since, $until + 1, INTERVAL 7 DAY)
        ), ours AS (
          SELECT report, currency, sum(amount) AS our_total FROM mapped.money
          WHERE kind NOT IN ('buyers_paid', 'points_earned') GROUP BY ALL
        ), stated AS (
          SELECT monday::VARCHAR AS report, coalesce(nullif(total.accrued.currency_code::VARCHAR, ''), 'RUB') AS currency,
            total.accrued.value::DECIMAL(18, 2) AS stated_total, total.opening_balance.value::DOUBLE AS opening
          FROM balances
        ), sums AS (
          FROM weeks LEFT JOIN (FROM ours FULL JOIN stated USING (report, currency)) USING (report)
        ), usual AS (
          SELECT avg(our_total) AS weekly FROM (
            SELECT first_day, last_day, our_total FROM sums
            UNION ALL SELECT first_day, last_day, our_total FROM books.statements WHERE first_day BETWEEN $since - 28 AND $since - 1
          ) WHERE last_day = first_day + 6
        )
        SELECT report, first_day, last_day, coalesce(currency, 'RUB') AS currency, stated_total,
          coalesce(our_total, 0) AS our_total, stated_total - coalesce(our_total, 0) AS remainder,
          first_day + 2 + 7 * greatest(1, least(4, if(weekly > 0, round(opening / weekly), NULL)))::INT AS payout_day,
          true AS payout_estimated
        FROM sums, usual
