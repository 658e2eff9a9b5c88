name: effects
title: [Что дали мои изменения, What my changes did]
about:
  ru: Как изменились заказы и прибыль после смены цен, рекламы и карточек — в сравнении с похожими товарами, которые не менялись.
  en: What each pack, and each price change in the cabinet, did to orders and profit against similar unchanged products. `edit_pack` undoes one that hurt by its `change_id`.
words: эффект результат дали изменения помогло навредило сработало после смены цены ставки effect impact result changes helped hurt worked
params:
  days: {type: integer, default: 90, min: 1, max: 3650, title: [Изменения за столько дней, Changes of this many days]}
steps:
  - books: [effects]
    optional: [ads, money, storage, tariffs]
  - table: effects
    money: [profit_verdict, profit_change, profit_low, profit_high, profit_expected, profit_text, helped, hurt, can_undo]
    sql: SELECT * EXCLUDE (listings, connection) FROM books.effects WHERE day >= $today - $days ORDER BY day DESC, title
  - say:
      ru: "Изменений за {days:день|дня|дней}: {total}. Ответ есть у {clear}, данных мало у {unclear}, ещё ждём у {waiting}. Сравниваю с похожими товарами, которые не менялись."
      en: "Changes in {days:day|days}: {total}. Answered: {clear}; too little data: {unclear}; still waiting: {waiting}. Each is set against similar unchanged products."
    from: |
      SELECT count(*) AS total, count(*) FILTER (orders_verdict IS NULL) AS waiting,
        count(*) FILTER (orders_verdict = 'too_little_data') AS unclear, total - waiting - unclear AS clear
      FROM effects HAVING count(*) > 0
    empty: ["За эти дни цены, реклама и карточки не менялись.", "No price, ad or card was changed in these days."]
  - heading: ["Навредило:", "These hurt:"]
    say: "{day}. {title}: {result}"
    from: SELECT day, title, concat_ws('; ', orders_text, profit_text) AS result FROM effects WHERE hurt LIMIT 10
    when: $sees_money
  - say: [Откатить это можно в журнале или словами в чате., "The journal can undo them, or ask in a chat."]
    from: SELECT 1 FROM effects WHERE can_undo LIMIT 1
    when: $sees_money
  - heading: ["Помогло:", "These helped:"]
    say: "{day}. {title}: {result}"
    from: |
      SELECT day, title, concat_ws('; ', orders_text, profit_text) AS result FROM effects
      WHERE helped LIMIT 10
    when: $sees_money
  - show: effects
    title: [Что дали изменения, What the changes did]
    columns:
      day: [Когда, When]
      title: [Что изменили, What was changed]
      orders_text: [Заказы, Orders]
      profit_text: [Прибыль, Profit]
