name: profit_change
title: [Почему изменилась прибыль, Why profit changed]
about:
  ru: Раскладывает разницу в прибыли двух периодов на объём, возвраты, цену, скидку маркетплейса, комиссию, логистику, себестоимость, рекламу, удержания и налоги, до копейки.
  en: Compares two periods, by default last week and the one before. Splits the change in profit into volume, returns, price, marketplace discount, commission, logistics, cost, ads, charges and taxes, to the kopeck.
words: прибыль упала выросла снизилась сравнить сравнение против прошлой позапрошлой предыдущей неделя факторный анализ profit fell rose dropped compare bridge
params:
  since: {type: date, default: monday-7, title: [С какого дня, From this day]}
  until: {type: date, default: null, title: ["По какой день; пусто — по воскресенье, а со своим началом — по вчера", "To this day; empty means last Sunday, or yesterday with a start of your own"]}
  before_since: {type: date, default: null, title: ["Сравнить с периодом с; пусто — с предыдущим", "Compare with the period from; empty means the one before"]}
  before_until: {type: date, default: null, title: [Сравнить с периодом по, Compare with the period to]}
  marketplace: {default: null, offers: marketplaces, title: [Только этот маркетплейс, This marketplace alone]}
  storage: {type: boolean, default: true, title: [Разнести хранение по товарам, Split storage by product]}
steps:
  - let:
      last: least(coalesce($until::DATE, if($since = date_trunc('week', $today) - INTERVAL 7 DAY, $since + 6, $today)), $today - 1)
  - report: profit_change
    with: {since: $since, until: $last, before_since: $before_since, before_until: $before_until, marketplace: $marketplace, storage: $storage}
