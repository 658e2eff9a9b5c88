# A Wildberries supply with no shipping details ships today, like the last one, unless the parameters say otherwise. On
# Ozon it creates and confirms a shipment. On Yandex Market it marks orders ready, and a second run confirms the
# shipment.
name: fbs_handover
title: [Передать поставки FBS в доставку, Hand FBS supplies over]
about:
  ru: Последний шаг, когда всё упаковано. Проверяет маркировку и передаёт в доставку то, что её прошло. Отменить это нельзя.
  en: The last step, once all is packed. Checks the marking, and hands over what has passed. It cannot be undone.
words: fbs фбс передать в доставку закрыть поставку отгрузить сдать упаковано hand over deliver close supply ship
params:
  supplies: {list: true, default: [], title: ["Номера поставок; пусто — все готовые", "Supply ids; empty means all that are ready"]}
  day: {type: date, default: null, title: ["Дата отгрузки; пусто — уже указанная или сегодня", "The shipping day; empty means the one set, or today"]}
  point: {default: null, title: ["Пункт отгрузки: номер, часть названия или адреса; пусто — как в прошлый раз", "The shipping point: its id, or part of its name or address; empty means as last time"]}
  city: {default: null, title: ["Город пункта; пусто — город склада WB", "The point's town; empty means that of WB's warehouse"]}
  shipping:
    title: ["Кто везёт; пусто — как в прошлый раз", "Who brings it; empty means as last time"]
    default: null
    choices: [selfShipping, transportCompany]
    labels:
      selfShipping: [Везу сам, I bring it]
      transportCompany: [Транспортная компания, A carrier]
steps:
  - refuse:
      ru: Передачу в доставку нельзя отменить, поэтому она идёт отдельным пакетом. Сначала скажите «да» или «нет» на тот, что уже ждёт.
      en: Hand-over cannot be undone, so it gets a pack of its own. First say yes or no to the one that is waiting.
    when: $pack_open
  - refuse: ["Дата отгрузки {day} уже прошла. Назовите сегодняшнюю или более позднюю.", "The shipping day {day} has passed. Name today or a later one."]
    when: $day::DATE < $today
  - use: fbs_packing
  - table: handover
    sql: |
      SELECT marketplace, supplyId, supply, count(DISTINCT orderId) FILTER (NOT cancelled) AS orders,
        list(DISTINCT orderId ORDER BY orderId) FILTER (marking IS NOT NULL AND NOT cancelled) AS unmarked_ids
      FROM packing WHERE len($supplies::VARCHAR[]) = 0 OR list_contains($supplies::VARCHAR[], supplyId::VARCHAR)
      GROUP BY marketplace, supplyId, supply HAVING orders > 0 ORDER BY supply, supplyId
  - refuse:
      ru: "Среди открытых поставок с заказами нет таких: {unknown}. Ничего не изменено."
      en: "These are not open supplies with orders: {unknown}. Nothing was changed."
    from: SELECT list(id) AS unknown FROM unnest($supplies::VARCHAR[]) AS given(id) WHERE id NOT IN (SELECT supplyId::VARCHAR FROM handover) HAVING count(*) > 0
  - heading: ["Не передаю — маркировка не внесена или не прошла проверку:", "Held back, since marking is missing or has not passed:"]
    say: ["{supply} ({supplyId}): заказы {unmarked_ids}", "{supply} ({supplyId}): orders {unmarked_ids}"]
    from: FROM handover WHERE unmarked_ids IS NOT NULL
  - say: [Готовых к передаче поставок нет., No supply is ready to hand over.]
    when: NOT EXISTS (FROM handover)
  - part: fbs_handover
    only: SELECT marketplace FROM handover
