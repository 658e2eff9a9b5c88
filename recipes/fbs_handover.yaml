name: fbs_handover
title: [Передать поставки FBS в доставку, Hand FBS supplies over]
about:
  ru: Последний шаг, когда всё упаковано. Закрывает открытые поставки с полной маркировкой. Отменить это нельзя.
  en: The last step, once all is packed. Closes the open supplies whose marking is complete. It cannot be undone.
words: fbs фбс передать в доставку закрыть поставку отгрузить сдать упаковано hand over deliver close supply ship
params:
  supplies: {list: true, default: [], title: ["Номера поставок; пусто — все готовые", "Supply ids; empty means all that are ready"]}
steps:
  - refuse:
      ru: Передачу в доставку нельзя отменить, поэтому она идёт отдельным пакетом. Сначала скажите «да» или «нет» на тот, что уже ждёт.
      en: Hand-over cannot be undone, so it gets a pack of its own. First say yes or no to the one that is waiting.
    when: $pack_open
  - use: fbs_packing
  - table: handover
    sql: |
      SELECT supplyId, supply, count(*) FILTER (NOT cancelled) AS orders,
        list(orderId ORDER BY orderId) FILTER (marking IS NOT NULL AND NOT cancelled) AS unmarked_ids
      FROM packing WHERE len($supplies::VARCHAR[]) = 0 OR list_contains($supplies::VARCHAR[], supplyId)
      GROUP BY supplyId, supply HAVING orders > 0 ORDER BY supply, supplyId
  - refuse:
      ru: "Среди открытых поставок с заказами нет таких: {unknown}. Ничего не изменено."
      en: "These are not open supplies with orders: {unknown}. Nothing was changed."
    from: SELECT list(id) AS unknown FROM unnest($supplies::VARCHAR[]) AS given(id) WHERE id NOT IN (SELECT supplyId FROM handover) HAVING count(*) > 0
  - heading: ["Готовы к передаче. Соглашайтесь, только когда всё упаковано: состав поставки потом не изменить.", "Ready to hand over. Say yes only when all is packed: a supply cannot be changed afterwards."]
    say: ["{supply} ({supplyId}): {orders:заказ|заказа|заказов}", "{supply} ({supplyId}): {orders:order|orders}"]
    from: FROM handover WHERE unmarked_ids IS NULL
  - heading: ["Не передаю — маркировка не внесена или не прошла проверку:", "Held back, since marking is missing or has not passed:"]
    say: ["{supply} ({supplyId}): заказы {unmarked_ids}", "{supply} ({supplyId}): orders {unmarked_ids}"]
    from: FROM handover WHERE unmarked_ids IS NOT NULL
  - write: PATCH /api/v3/supplies/{supplyId}/deliver
    for_each: SELECT supplyId FROM handover WHERE unmarked_ids IS NULL
    empty: [Готовых к передаче поставок нет., No supply is ready to hand over.]
