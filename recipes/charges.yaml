# Worth disputing on Wildberries: an annulled measurement that was not refunded, a box measured no larger than declared
# or twice as large, a fine with no photo, a second fine for one item, and a day's storage at twice the usual. These are
# grounds to check; the API cannot file a dispute.
name: charges
title: [Штрафы и удержания, Fines and deductions]
about:
  ru: За что маркетплейсы удержали деньги — штрафы, приёмка, хранение, замеры коробок — и что из этого стоит оспорить.
  en: What the marketplaces withheld for fines, acceptance, storage and re-measured boxes, and which of it is worth disputing.
words: штрафы удержания списали оспорить претензия хранение приёмка габариты замеры подмена маркировка fines deductions penalties dispute storage dimensions
params:
  since: {type: date, default: monday-28, title: [С какого дня, From this day]}
  until: {type: date, default: null, title: ["По какой день; пусто — по воскресенье, а со своим началом — по вчера", "To this day; empty means last Sunday, or yesterday with a start of your own"]}
labels:
  fines: [Штрафы, Fines]
  deductions: [Удержания, Deductions]
  correction: [Корректировки, Corrections]
  loyalty: [Программы лояльности и кешбэк, Loyalty programmes and cashback]
  payout_fee: [Досрочный вывод денег, Early payout]
  acceptance: [Платная приёмка, Paid acceptance]
  storage: [Хранение, Storage]
  measurement: [Штраф за габариты, Fine for box size]
  substitution: [Подмена или вложение, Wrong item]
  labelling: [Штраф за маркировку, Fine for marking]
  annulled: ["замер отменён, а деньги не вернули", the measurement was annulled and the money not returned]
  not_larger: [по замеру коробка не больше заявленной, the box measured no larger than declared]
  no_photo: [WB не приложил фото, WB gave no photo]
  twice: [за то же самое удержано ещё раз, charged again for the same thing]
  implausible: [объём по замеру минимум вдвое больше заявленного — перемерьте коробку, the measured volume is at least twice the declared; measure the box]
  spike: [хранение за день вдвое дороже обычного, the day's storage cost twice the usual]
steps:
  # The default period is whole weeks, which need no daily reports. Any other start runs up to yesterday.
  - let:
      last: least(coalesce($until::DATE, if($since = date_trunc('week', $today) - INTERVAL 28 DAY, $since + 27, $today)), $today - 1)
  - refuse:
      ru: Период должен начинаться не позже своего конца и не позже вчерашнего дня — за сегодня отчёта ещё нет.
      en: The period must start no later than its end, and no later than yesterday; today has no report yet.
    when: $since > $last
  - books: [money]
    since: $since
    until: $last
  - use: product_titles
  # Only Wildberries gives the evidence behind a fine.
  - call: GET /api/analytics/v1/measurement-penalties
    query: {dateFrom: $since, dateTo: $last}
    for_each: SELECT connection FROM books.cabinets WHERE marketplace = 'wildberries'
    connection: $connection
    table: size_fines
    optional: true
  - call: GET /api/analytics/v1/warehouse-measurements
    query: {dateFrom: $since, dateTo: $today}
    for_each: SELECT connection FROM books.cabinets WHERE marketplace = 'wildberries'
    connection: $connection
    table: measurements
    optional: true
  - call: GET /api/analytics/v1/deductions
    query: {dateFrom: $since, dateTo: $last}
    for_each: SELECT connection FROM books.cabinets WHERE marketplace = 'wildberries'
    connection: $connection
    table: swap_fines
    optional: true
  - call: GET /api/v1/analytics/goods-labeling
    query: {dateFrom: $since, dateTo: $last}
    for_each: SELECT connection FROM books.cabinets WHERE marketplace = 'wildberries'
    connection: $connection
    table: marking_fines
    optional: true
  - call: POST /content/v2/get/cards/list
    for_each: SELECT DISTINCT connection FROM measurements
    connection: $connection
    table: cards
    optional: true
  - table: charges
    sql: |
      SELECT day, CASE kind WHEN 'fine' THEN 'fines' WHEN 'other' THEN 'deductions' WHEN 'unknown' THEN 'deductions'
          WHEN 'loan_interest' THEN 'deductions' ELSE kind END AS kind,
        detail AS reason, connection, listing, title, currency, -sum(amount) AS amount, nmId
      FROM books.money m LEFT JOIN product_titles USING (connection, listing)
      WHERE day BETWEEN $since AND $last
        AND m.kind IN ('fine', 'other', 'unknown', 'loan_interest', 'loyalty', 'correction', 'payout_fee', 'acceptance', 'storage')
      GROUP BY ALL HAVING sum(amount) <> 0 ORDER BY amount DESC, day, listing
  - table: disputes
    sql: |
      WITH storage AS (
        SELECT connection, day, sum(amount) AS amount FROM charges WHERE kind = 'storage' AND currency = 'RUB' GROUP BY ALL
      ), found AS (
        SELECT 'measurement' AS kind, connection, dtBonus::DATE AS day, nmId, penaltyAmount - abs(coalesce(reversalAmount, 0)) AS amount,
          CASE WHEN NOT isValid THEN 'annulled' WHEN volume <= volumeSup THEN 'not_larger'
            WHEN coalesce(len(photoUrls), 0) = 0 THEN 'no_photo' WHEN volume >= 2 * volumeSup THEN 'implausible' END AS ground,
          concat_ws('×', lengthSup, widthSup, heightSup) AS declared, concat_ws('×', length, width, height) AS measured,
          dimId::VARCHAR AS reference, photoUrls[1] AS photo
        FROM size_fines
        UNION ALL BY NAME
        SELECT 'substitution' AS kind, connection, dtBonus::DATE AS day, nmId, bonusSumm AS amount,
          CASE WHEN oldShkId > 0 AND row_number() OVER (PARTITION BY oldShkId, bonusType ORDER BY dtBonus) > 1 THEN 'twice'
            WHEN coalesce(len(photoUrls), 0) = 0 THEN 'no_photo' END AS ground,
          oldVendorCode::VARCHAR AS declared, newVendorCode::VARCHAR AS measured, oldShkId::VARCHAR AS reference, photoUrls[1] AS photo
        FROM swap_fines
        UNION ALL BY NAME
        SELECT 'labelling' AS kind, connection, date::DATE AS day, nmID AS nmId, amount,
          CASE WHEN shkID > 0 AND row_number() OVER (PARTITION BY shkID ORDER BY date) > 1 THEN 'twice'
            WHEN coalesce(len(photoUrls), 0) = 0 THEN 'no_photo' END AS ground,
          shkID::VARCHAR AS reference, photoUrls[1] AS photo
        FROM marking_fines
        UNION ALL BY NAME
        SELECT 'storage' AS kind, connection, day, amount - usual AS amount, 'spike' AS ground
        FROM (SELECT *, median(amount) OVER (PARTITION BY connection ORDER BY day ROWS BETWEEN 3 PRECEDING AND 3 FOLLOWING) AS usual FROM storage)
        WHERE usual > 0 AND amount >= 2 * usual
      )
      SELECT found.* REPLACE (amount::DECIMAL(18, 2) AS amount), title FROM found LEFT JOIN product_titles USING (connection, nmId)
      WHERE ground IS NOT NULL AND amount > 0 ORDER BY amount DESC, day
  - table: remeasured
    sql: |
      SELECT nmId, title, dt::DATE AS day, concat_ws('×', dimensions.length, dimensions.width, dimensions.height) AS declared,
        concat_ws('×', length, width, height) AS measured,
        round(dimensions.length * dimensions.width * dimensions.height / 1000, 2) AS declared_litres, round(volume, 2) AS measured_litres,
        (SELECT coalesce(sum(penaltyAmount - abs(coalesce(reversalAmount, 0))), 0) FROM size_fines f WHERE f.nmId = m.nmId) AS fined
      FROM (FROM measurements QUALIFY row_number() OVER (PARTITION BY nmId ORDER BY dt DESC) = 1) m JOIN cards USING (connection, nmId)
      WHERE measured_litres > 1.1 * declared_litres ORDER BY fined DESC, nmId
  - let:
      money_known: $money_ok OR EXISTS (FROM charges)
  - when: NOT $money_known
    say: [Сумма удержаний неизвестна — отчёт о реализации не прочитан., "The total withheld is unknown: the sales report was not read."]
  - when: $money_known
    say:
      ru: "**За {since}–{last} удержано {total:rub}** сверх комиссии, логистики и рекламы: штрафы {fines:rub}, хранение {storage:rub}, приёмка {acceptance:rub}, прочее {other:rub}."
      en: "**From {since} to {last}, {total:rub} was withheld** beyond commission, logistics and ads: fines {fines:rub}, storage {storage:rub}, acceptance {acceptance:rub}, other {other:rub}."
    from: |
      SELECT sum(amount) AS total, sum(amount * (kind = 'fines')::INT) AS fines, sum(amount * (kind = 'storage')::INT) AS storage,
        sum(amount * (kind = 'acceptance')::INT) AS acceptance, total - fines - storage - acceptance AS other
      FROM charges WHERE currency = 'RUB' HAVING count(*) > 0
    empty: ["В отчётах за {since}–{last} удержаний в рублях нет.", "The reports for {since} to {last} have no charges in roubles."]
  - heading: ["За что штрафы (до пяти крупнейших причин):", "What the fines were for (the five largest reasons at most):"]
    say: "{reason}: {amount:rub}"
    from: |
      SELECT coalesce(reason, '—') AS reason, sum(amount) AS amount FROM charges WHERE kind = 'fines' AND currency = 'RUB'
      GROUP BY ALL HAVING sum(amount) > 0 ORDER BY amount DESC, reason LIMIT 5
  - use: deduction_notes
    when: $money_known
    shown: true
    with: {since: $since, until: $last}
  - when: $money_known
    say:
      ru: "Отдельно, авансы за «Баллы за отзывы»: внесено {paid:rub}, возвращено {refunded:rub}. Расход — только то, что WB не вернёт."
      en: "Apart, advances for review points: {paid:rub} paid and {refunded:rub} refunded. Only what WB does not refund is a cost."
    from: |
      SELECT -sum(least(amount, 0)) AS paid, sum(greatest(amount, 0)) AS refunded FROM books.money
      WHERE kind = 'advance' AND currency = 'RUB' AND day BETWEEN $since AND $last HAVING count(*) > 0
  - say: ["Отдельно, в другой валюте: {amount:sum} {currency}.", "Apart, in another currency: {amount:sum} {currency}."]
    from: SELECT currency, sum(amount) AS amount FROM charges WHERE currency <> 'RUB' GROUP BY currency
  - when: ($size_fines_ok AND $swap_fines_ok AND $marking_fines_ok) OR EXISTS (FROM disputes)
    heading: ["Стоит проверить и оспорить через поддержку:", "Worth checking, and disputing with support:"]
    say: ["{ground:label}: {amount:rub} ({times:случай|случая|случаев})", "{ground:label}: {amount:rub} ({times:case|cases})"]
    from: SELECT ground, sum(amount) AS amount, count(*) AS times FROM disputes GROUP BY ground ORDER BY amount DESC
    empty: [Оснований для спора я не нашёл., I found no grounds for a dispute.]
  - say:
      ru: "У {products:товара|товаров|товаров} коробка по замеру WB больше, чем сейчас в карточке: {names}. Если замер верен, исправьте габариты, иначе штрафы повторятся."
      en: "WB measured the boxes of {products:product|products} larger than their cards now say: {names}. If it is right, correct the cards, or the fines will recur."
    from: SELECT count(*) AS products, list(title || ' (' || nmId || ')') AS names FROM remeasured HAVING count(*) > 0
  - chart: bar
    from: SELECT coalesce(reason, kind) AS reason, sum(amount) AS amount FROM charges WHERE currency = 'RUB' GROUP BY ALL ORDER BY amount DESC LIMIT 12
    title: ["За что удержано, ₽", "What was withheld for, ₽"]
    coded: [reason]
    columns: {reason: [Причина, Reason], amount: [Рублей, Roubles]}
  - show: disputes
    title: [Что стоит оспорить, Worth disputing]
    coded: [kind, ground]
    columns:
      day: [День, Day]
      kind: [Что, What]
      nmId: [Артикул, Article]
      title: [Товар, Product]
      amount: ["Сумма, ₽", "Amount, ₽"]
      ground: [Основание, Grounds]
      declared: [Заявлено, Declared]
      measured: [Нашёл WB, WB found]
      reference: [Номер замера или штрихкода, Measurement or item number]
      photo: [Фото, Photo]
  - show: remeasured
    title: [Перемеренные коробки, Re-measured boxes]
    columns:
      nmId: [Артикул, Article]
      title: [Товар, Product]
      day: [День замера, Measured on]
      declared: ["В карточке, см", "On the card, cm"]
      measured: ["Замер WB, см", "WB measured, cm"]
      declared_litres: ["В карточке, л", "On the card, l"]
      measured_litres: ["Замер WB, л", "WB measured, l"]
      fined: ["Штрафы, ₽", "Fines, ₽"]
  - show: charges
    title: [Все удержания, All charges]
    coded: [kind]
    columns:
      day: [День, Day]
      kind: [Вид, Kind]
      reason: [Причина, Reason]
      listing: [Артикул, Article]
      title: [Товар, Product]
      amount: [Сумма, Amount]
      currency: [Валюта, Currency]
