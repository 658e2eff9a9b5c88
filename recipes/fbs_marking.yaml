# Give all of an order's codes at once. IMEI and UIN codes are left to the chat.
name: fbs_marking
title: [Коды маркировки для заказов FBS, Marking codes for FBS orders]
about:
  ru: Закрепляет коды «Честного знака» за заказами на сборке. Принимает пары «номер заказа, пробел, код», по паре на штуку.
  en: Attaches Chestny Znak codes to orders being packed. Takes pairs of an order's number, a space and its code, a pair for each unit.
words: fbs фбс маркировка честный знак киз коды sgtin datamatrix marking codes
params:
  codes: {title: ["Номер заказа и код через пробел, пара за парой", "An order's number and its code, pair after pair"]}
steps:
  # A code may hold commas and quotes, but never a space.
  - table: given_codes
    sql: |
      WITH given AS (SELECT regexp_extract_all($codes, '\S+') AS words)
      SELECT words[n] AS written, nullif(regexp_extract(words[n], '^\d[\d-]*$'), '') AS orderId, words[n + 1] AS code
      FROM given, unnest(range(1, len(words) + 1, 2)) AS u(n)
  - refuse:
      ru: "Не понял пару, которая начинается с «{written}». Нужны номер заказа и код длиной от 16 до 135 знаков; коды не должны повторяться."
      en: "The pair that starts with '{written}' is not clear. Give an order's number and a code of 16 to 135 characters, each code only once."
    from: |
      FROM given_codes QUALIFY orderId IS NULL OR coalesce(length(code), 0) NOT BETWEEN 16 AND 135
        OR count(*) OVER (PARTITION BY code) > 1
  - use: fbs_packing
  - refuse:
      ru: "Этих заказов нет на сборке: {ids}. Код можно закрепить только за заказом, который собирают; ничего не изменено."
      en: "These orders are not being packed: {ids}. A code needs an order that is; nothing was changed."
    from: |
      SELECT list(DISTINCT orderId) AS ids FROM given_codes
      WHERE orderId NOT IN (SELECT orderId::VARCHAR FROM packing WHERE NOT cancelled) HAVING count(*) > 0
  # A code begins with 01 and its product's GTIN, which tells the lines of one order apart.
  - table: line_codes
    sql: |
      WITH fits AS (
        SELECT marketplace, g.orderId, article, units, code,
          2 * coalesce(substr(code, 3, 14) = lpad(barcode, 14, '0'), false)::INT + marked::INT AS fit
        FROM given_codes g JOIN packing p ON p.orderId::VARCHAR = g.orderId WHERE NOT cancelled
        QUALIFY fit = max(fit) OVER (PARTITION BY code)
      )
      SELECT marketplace, orderId, article, units, list(code ORDER BY code) AS codes, bool_or(places > 1) AS unclear
      FROM (SELECT *, count(*) OVER (PARTITION BY code) AS places FROM fits) GROUP BY ALL ORDER BY ALL
  - refuse:
      ru: "Заказ {orderId}, товар {article}: нужно кодов — {units}, а подошло — {given}. Пришлите коды всех маркируемых штук заказа сразу; ничего не изменено."
      en: "Order {orderId}, product {article}: it takes {units:code|codes}, and {given} fit. Give the codes of all the order's marked units at once; nothing was changed."
    from: |
      SELECT p.orderId, p.article, p.units, if(unclear, 0, coalesce(len(codes), 0)) AS given
      FROM packing p LEFT JOIN line_codes c ON (c.orderId, c.article) IS NOT DISTINCT FROM (p.orderId::VARCHAR, p.article)
      WHERE p.orderId::VARCHAR IN (SELECT orderId FROM given_codes) AND (marked OR codes IS NOT NULL) AND given <> p.units
  - say: ["Без маркировки останутся заказы: {ids}.", "These orders will still lack marking: {ids}."]
    from: |
      SELECT list(DISTINCT orderId ORDER BY orderId) AS ids FROM packing
      WHERE marking IS NOT NULL AND NOT cancelled AND orderId::VARCHAR NOT IN (SELECT orderId FROM given_codes) HAVING count(*) > 0
  - part: fbs_marking
    only: SELECT marketplace FROM line_codes
