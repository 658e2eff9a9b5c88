name: fbs_marking
title: [Коды маркировки для заказов FBS, Marking codes for FBS orders]
about:
  ru: Закрепляет коды «Честного знака» за заказами на сборке. Принимает пары «номер заказа, пробел, код».
  en: Attaches Chestny Znak codes to orders being packed. Takes pairs of an order's number, a space and its code.
words: fbs фбс маркировка честный знак киз коды sgtin datamatrix marking codes
params:
  codes: {title: ["Номер заказа и код через пробел, пара за парой", "An order's number and its code, pair after pair"]}
steps:
  # A code may hold commas and quotes, but never a space.
  - table: given_codes
    sql: |
      WITH given AS (SELECT regexp_extract_all($codes, '\S+') AS words)
      SELECT words[n] AS written, try_cast(words[n] AS BIGINT) AS orderId, words[n + 1] AS code
      FROM given, unnest(range(1, len(words) + 1, 2)) AS u(n)
  - refuse:
      ru: "Не понял пару, которая начинается с «{written}». Нужны номер заказа и код длиной от 16 до 135 знаков; заказы и коды не должны повторяться."
      en: "The pair that starts with '{written}' is not clear. Give an order's number and a code of 16 to 135 characters, each only once."
    from: |
      FROM given_codes QUALIFY orderId IS NULL OR coalesce(length(code), 0) NOT BETWEEN 16 AND 135
        OR count(*) OVER (PARTITION BY orderId) > 1 OR count(*) OVER (PARTITION BY code) > 1
  - use: fbs_packing
  - refuse:
      ru: "Этих заказов нет на сборке: {ids}. Код можно закрепить только за заказом в открытой поставке; ничего не изменено."
      en: "These orders are not being packed: {ids}. A code needs an order in an open supply; nothing was changed."
    from: SELECT list(orderId) AS ids FROM given_codes ANTI JOIN (FROM packing WHERE NOT cancelled) USING (orderId) HAVING count(*) > 0
  - say: ["Без маркировки останутся заказы: {ids}.", "These orders will still lack marking: {ids}."]
    from: |
      SELECT list(orderId) AS ids FROM packing ANTI JOIN given_codes USING (orderId)
      WHERE marking IS NOT NULL AND NOT cancelled HAVING count(*) > 0
  - write: PUT /api/v3/orders/{orderId}/meta/sgtin
    rows: SELECT orderId, [code] AS sgtins FROM given_codes
