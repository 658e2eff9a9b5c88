# Ads break even when ДРР equals the margin before ads × buyout; `max_drr` is a stricter limit. A bid over it by more
# than chance is cut in proportion, once in a period. A phrase with no order where five were due becomes a minus-phrase.
# It never raises a bid or pauses a campaign, does not value organic rank, and sees neither banners nor when a bid was
# changed in the cabinet.
name: ads
title: [Окупается ли реклама, Do the ads pay]
about:
  ru: ДРР и прибыль от рекламы по кампаниям, товарам и поисковым кластерам. По просьбе готовит снижение ставок и минус-фразы.
  en: Ad spend against revenue and margin by campaign, product and search cluster. `propose` also queues lower bids and minus-phrases.
words: реклама дрр окупаемость сливает бюджет кампании ставки минус-фразы кластеры продвижение ads acos roas wasted spend bids negative keywords
params:
  days: {type: integer, default: 14, min: 1, max: 31, title: [За сколько дней, Days back]}
  max_drr: {type: number, default: null, min: 1, max: 100, title: ["Предельный ДРР, %; пусто — по марже товара", "The highest spend to revenue, %; empty means the product's margin"]}
  min_clicks: {type: integer, default: 50, min: 1, title: [Судить не меньше чем по стольким кликам, Judge on at least this many clicks]}
  max_cut: {type: number, default: 30, min: 0, max: 90, title: ["Снижать ставку за раз не больше, %", "The most to cut a bid at once, %"]}
  propose: {type: boolean, default: false, title: [Собрать пакет со ставками и минус-фразами, Offer a pack of lower bids and minus-phrases]}
labels:
  pays: [в пределах, within the limit]
  loss: [убыточен и без рекламы, loses money without ads]
  blocked: [карточка заблокирована, the card is blocked]
  too_dear: [слишком дорого, too dear]
  unsure: ["выше предела, но это может быть случайностью", "over the limit, perhaps by chance"]
  defects: [покупатели жалуются на брак, buyers complain of defects]
  running_out: [товар заканчивается и разойдётся без неё, it is running out and will sell without them]
  hopeless: [она втрое дороже предела, they cost three times the limit]
  few_clicks: [мало кликов, too few clicks]
  unknown: [маржа неизвестна, margin unknown]
  "true": [да, "yes"]
  "false": [нет, "no"]
  ready: [готова к запуску, ready]
  ended: [завершена, ended]
  active: [идёт, active]
  paused: [на паузе, paused]
steps:
  # The margins rest on the whole weeks before this one, and the books must have no gap between those and the period.
  - let: {since: $today - $days, until: $today - 1, first: "$today - greatest($days, isodow($today) - 1)::INTEGER"}
  - books: [ads, campaigns]
    since: $first
    until: $until
  - use: unit_economics
  - books: [card_state]
    optional: [orders, stocks, reviews]
  # A campaign is also credited with orders of products that it did not show; those are shared out by spend.
  - table: ad_sums
    sql: |
      WITH sums AS (
        SELECT connection, campaign AS campaign_id, listing, coalesce(sum(clicks), 0)::BIGINT AS clicks, coalesce(sum(orders), 0)::BIGINT AS orders,
          sum(spend) AS spend, coalesce(sum(order_sum), 0) AS own
        FROM books.ads WHERE day BETWEEN $since AND $until GROUP BY ALL
      )
      SELECT * EXCLUDE (own), round(own + coalesce(sum(own) FILTER (spend = 0) OVER whole, 0) * spend / sum(spend) OVER whole, 2)::DECIMAL(18, 2) AS revenue,
        TRY_CAST(campaign_id AS BIGINT) AS advertId, TRY_CAST(listing AS BIGINT) AS nmId
      FROM sums WINDOW whole AS (PARTITION BY connection, campaign_id) QUALIFY spend > 0
  # Present bids, search clusters and minus-phrases are Wildberries' own.
  - call: GET /api/advert/v2/adverts
    for_each: SELECT connection FROM books.cabinets WHERE marketplace = 'wildberries'
    connection: $connection
    table: campaigns
    fresh: true
  - table: ad_running
    sql: |
      SELECT p.connection, advertId, nmId, bid_type, settings.payment_type, settings.placements, item.bids_kopecks
      FROM campaigns c, unnest(nm_settings) AS u(item), ad_sums p
      WHERE c.status = 9 AND p.connection = c.connection AND p.advertId = id AND p.nmId = item.nm_id AND $ads_ok
  - table: ad_items
    sql: "SELECT connection, list({advert_id: advertId, nm_id: nmId} ORDER BY advertId, nmId) AS items FROM ad_running GROUP BY ALL"
  - call: POST /adv/v0/normquery/stats
    for_each: ad_items
    connection: $connection
    body: {from: $since, to: $until, items: $items}
    table: cluster_stats
    optional: true
  - call: POST /adv/v0/normquery/get-minus
    for_each: ad_items
    connection: $connection
    body: {items: $items}
    table: minus_phrases
    fresh: true
    optional: true
  - table: ad_phrases
    sql: |
      SELECT connection, advert_id AS advertId, nm_id AS nmId, c.norm_query::VARCHAR AS phrase, c.clicks, c.orders, c.spend,
        coalesce(norm_queries, []) AS excluded
      FROM (SELECT connection, advert_id, nm_id, unnest(stats) AS c FROM cluster_stats) LEFT JOIN minus_phrases USING (connection, advert_id, nm_id)
  # The day's plan judges the ads, so that the two never disagree on what cannot pay and which searches are junk.
  - table: ad_facts
    sql: |
      SELECT a.*, coalesce(p.title, e.title, listing) AS title, coalesce(p.status, 'active') AS status, has_defects, out_of_stock, cover_days,
        buyout, price, margin_before_ads, phrases
      FROM ad_sums a LEFT JOIN unit_economics e USING (connection, listing) LEFT JOIN books.card_state p USING (connection, listing)
      LEFT JOIN (
        SELECT connection, advertId, nmId,
          list({text: phrase, clicks: coalesce(clicks, 0), orders: coalesce(orders, 0), spend: coalesce(spend, 0)::DOUBLE, excluded: list_contains(excluded, phrase)}) AS phrases
        FROM ad_phrases GROUP BY ALL
      ) s ON (s.connection, s.advertId, s.nmId) = (a.connection, a.advertId, a.nmId)
  - report: ad_verdicts
  - table: ad_products
    notes:
      revenue: roubles of orders from the ads, bought or not
      drr: "% spend / revenue; null with no orders"
      drr_limit: "%: the lower of break-even and max_drr"
      profit: roubles from these orders after the ads
    sql: |
      SELECT a.connection, campaign_id, c.name AS campaign, c.status, listing, coalesce(title, listing) AS title, clicks, orders, spend, revenue,
        round(100 * spend / nullif(revenue, 0), 1) AS drr, earned_share, if(limit_share < 0, 0, round(100 * limit_share, 1)) AS drr_limit,
        round(revenue * earned_share - spend)::BIGINT AS profit, if(cannot_pay = 'blocked', 'blocked', verdict) AS verdict, cannot_pay,
        concat_ws(' ', title, '(' || listing || coalesce(after_id, '') || ')') AS named,
        concat_ws(' ', c.name, '(' || campaign_id || coalesce(after_id, '') || ')') AS campaign_named, advertId, nmId
      FROM ad_sums a JOIN ad_verdicts USING (connection, campaign_id, listing) LEFT JOIN (SELECT connection, listing, title FROM books.listings) USING (connection, listing)
      LEFT JOIN (SELECT connection, after_id FROM books.cabinets) USING (connection)
      LEFT JOIN books.campaigns c ON c.connection = a.connection AND c.campaign = campaign_id
      ORDER BY profit NULLS LAST, spend DESC, campaign_id, listing
  - table: ad_campaigns
    sql: |
      SELECT connection, campaign_id, campaign, status, sum(spend) AS spend, sum(revenue) AS revenue, sum(clicks) AS clicks,
        round(100 * sum(spend) / nullif(sum(revenue), 0), 1) AS drr, if(count(profit) = count(*), sum(profit), NULL) AS profit,
        campaign_named, advertId
      FROM ad_products GROUP BY ALL ORDER BY profit NULLS LAST, spend DESC, campaign_id
  - call: POST /api/advert/v1/bids/min
    for_each: |
      SELECT connection, advertId, payment_type, list(nmId) AS nm_ids,
        if(bid_type = 'unified', ['combined'], ['search', 'recommendation']) AS placement_types
      FROM ad_running JOIN ad_products USING (connection, advertId, nmId) WHERE verdict = 'too_dear' GROUP BY connection, advertId, payment_type, bid_type
    connection: $connection
    body: {advert_id: $advertId, nm_ids: $nm_ids, payment_type: $payment_type, placement_types: $placement_types}
    table: lowest_bids
    optional: true
  - table: ad_clusters
    sql: |
      SELECT connection, advertId, campaign, nmId, title, phrase, c.clicks, c.orders, c.spend,
        round(100 * c.spend / nullif(c.orders * revenue / nullif(r.orders, 0), 0), 1) AS drr,
        round(coalesce(c.orders * revenue / nullif(r.orders, 0), 0) * r.earned_share - c.spend)::BIGINT AS profit,
        excluded, list_contains(junk, phrase) AND $minus_phrases_ok AS to_exclude
      FROM ad_phrases c JOIN ad_products r USING (connection, advertId, nmId) JOIN ad_verdicts USING (connection, campaign_id, listing)
      ORDER BY to_exclude DESC, profit NULLS LAST, c.spend DESC, advertId, nmId, phrase
  # A bid is cut only if the ads stay too dear without the clusters that are being excluded.
  # One that was set within the period waits, since these figures are of the bid before it.
  - table: ad_bids
    notes: {bid: kopecks, lowest: kopecks, new_bid: kopecks}
    sql: |
      WITH placed AS (
        SELECT *, 'combined' AS placement, bids_kopecks.search AS bid FROM ad_running WHERE bid_type = 'unified'
        UNION ALL SELECT *, 'search', bids_kopecks.search FROM ad_running WHERE bid_type <> 'unified' AND placements.search
        UNION ALL SELECT *, 'recommendations', bids_kopecks.recommendations FROM ad_running
          WHERE bid_type <> 'unified' AND placements.recommendations
      ), lowest AS (
        SELECT connection, advertId, nm_id AS nmId, replace(b.type, 'recommendation', 'recommendations') AS placement, b.value AS lowest
        FROM lowest_bids, unnest(bids) AS u(b)
      ), saved AS (SELECT connection, advertId, nmId, sum(spend) AS saving FROM ad_clusters WHERE to_exclude GROUP BY ALL)
      SELECT connection, advertId, nmId, named, placement, bid, lowest,
        coalesce(set_on >= $since, false) AS waits,
        if(waits, bid, greatest(lowest, 100 * ceil(bid / 100 * greatest(1 - $max_cut / 100,
          revenue * coalesce(drr_limit, 0) / 100 / greatest(1, spend - coalesce(saving, 0))))))::BIGINT AS new_bid
      FROM placed JOIN ad_products USING (connection, advertId, nmId) JOIN lowest USING (connection, advertId, nmId, placement) LEFT JOIN saved USING (connection, advertId, nmId)
      LEFT JOIN (SELECT connection, campaign AS campaign_id, listing, max(day) AS set_on FROM books.changes GROUP BY ALL) USING (connection, campaign_id, listing)
      WHERE verdict = 'too_dear' AND lowest IS NOT NULL ORDER BY advertId, nmId, placement
  - say:
      ru: "**За {since}–{until} на рекламу ушло {spend:rub}**, заказов с неё на {revenue:rub}, ДРР {drr:%}. Прибыль с этих заказов за вычетом рекламы: {profit:rub}."
      en: "**Ads cost {spend:rub} from {since} to {until}** and brought orders of {revenue:rub}: spend is {drr:%} of revenue. Profit on those orders, after the ads: {profit:rub}."
    from: |
      SELECT sum(spend) AS spend, round(sum(revenue)) AS revenue, 100 * sum(spend) / nullif(sum(revenue), 0) AS drr,
        if(count(profit) = count(*), sum(profit), NULL) AS profit
      FROM ad_products HAVING sum(revenue) > 0
  - say: ["**За {since}–{until} на рекламу ушло {spend:rub}**, заказов с неё нет.", "**Ads cost {spend:rub} from {since} to {until}** and brought no orders."]
    from: SELECT sum(spend) AS spend FROM ad_products HAVING sum(revenue) = 0
  - when: $ads_ok AND NOT EXISTS (FROM ad_products)
    say: ["Расходов на рекламу за {since}–{until} не найдено.", "No ad spend was found from {since} to {until}."]
  - when: $max_drr IS NOT NULL
    say:
      ru: "Идущие кампании, у которых в целом ДРР выше {max_drr:%} или нет заказов: {names}."
      en: "Active campaigns that as a whole spend over {max_drr:%} of revenue, or have no orders: {names}."
    from: |
      SELECT list(campaign_named ORDER BY spend DESC) AS names FROM ad_campaigns
      WHERE status = 'active' AND 100 * spend > $max_drr * revenue HAVING count(*) > 0
  - when: $max_drr IS NULL
    say: ["Идущие кампании, убыточные в целом: {names}.", "Active campaigns that lose money as a whole: {names}."]
    from: SELECT list(campaign_named ORDER BY profit) AS names FROM ad_campaigns WHERE status = 'active' AND profit < 0 HAVING count(*) > 0
  - heading: ["Товары внутри кампаний, которым реклама не принесла заказов (до пяти худших):", "Products inside campaigns whose ads brought no orders (the worst five at most):"]
    say: ["{named} в кампании {campaign_named}: на товар потрачено {spend:rub}", "{named} in campaign {campaign_named}: {spend:rub} spent on this product"]
    from: FROM ad_products WHERE status = 'active' AND verdict = 'too_dear' AND drr IS NULL ORDER BY spend DESC LIMIT 5
  - heading: ["Товары внутри кампаний, реклама которых обходится слишком дорого (до пяти худших):", "Products inside campaigns whose ads cost too much (the worst five at most):"]
    say:
      ru: "{named}: потрачено {spend:rub}, ДРР товара {drr:%} при пределе {drr_limit:%}; у всей кампании {campaign_named} — {whole:%}"
      en: "{named}: {spend:rub} spent, {drr:%} of this product's revenue against a limit of {drr_limit:%}; its campaign {campaign_named} as a whole: {whole:%}"
    from: |
      FROM ad_products JOIN (SELECT connection, campaign_id, drr AS whole FROM ad_campaigns) USING (connection, campaign_id)
      WHERE status = 'active' AND verdict = 'too_dear' AND drr IS NOT NULL ORDER BY profit, spend DESC LIMIT 5
  - say:
      ru: "Стоит снизить {bids:ставку|ставки|ставок}."
      en: "It is worth lowering {bids:bid|bids}."
    from: SELECT count(*) AS bids FROM ad_bids WHERE new_bid < bid HAVING bids > 0
  - say:
      ru: "Стоит добавить {phrases:минус-фразу|минус-фразы|минус-фраз}: на эти запросы ушло {wasted:rub} без единого заказа. Прежние минус-фразы остаются."
      en: "It is worth adding {phrases:minus-phrase|minus-phrases}: those searches took {wasted:rub} with no order. Existing minus-phrases stay."
    from: SELECT count(*) AS phrases, sum(spend) AS wasted FROM ad_clusters WHERE to_exclude HAVING phrases > 0
  - say:
      ru: "Ставкой не исправить — она уже минимальная: {names}. Подумайте о паузе."
      en: "A bid cannot mend these, since it is already the lowest: {names}. Consider a pause."
    from: |
      SELECT list(named ORDER BY named) AS names FROM (SELECT named FROM ad_bids GROUP BY named HAVING bool_and(bid <= lowest))
      HAVING count(*) > 0
  - say:
      ru: "Ставку уже меняли после {since}, поэтому снова не снижаю: {names}. Чтобы оценить новую, возьмите только дни после изменения."
      en: "These bids have been changed since {since}, so they are not cut again: {names}. To judge a new bid, take only the days after it was set."
    from: SELECT list(DISTINCT named ORDER BY named) AS names FROM ad_bids WHERE waits AND bid > lowest HAVING count(*) > 0
  - say:
      ru: "Убыточны и без рекламы, так что дело не в ставке: {names}. На их рекламу ушло {spend:rub}. Поднимите цену или остановите рекламу."
      en: "These lose money even without ads, so the bid is not the cause: {names}. Their ads took {spend:rub}. Raise the price or stop the ads."
    from: SELECT list(DISTINCT named ORDER BY named) AS names, sum(spend) AS spend FROM ad_products WHERE status = 'active' AND verdict = 'loss' HAVING count(*) > 0
  - say:
      ru: "Карточка заблокирована, а кампания идёт: {names}. Остановите эту рекламу, пока блокировку не снимут."
      en: "These cards are blocked while their campaigns run: {names}. Stop the ads until the block is lifted."
    from: SELECT list(DISTINCT named ORDER BY named) AS names FROM ad_products WHERE status = 'active' AND verdict = 'blocked' HAVING count(*) > 0
  - heading: ["Эту рекламу лучше остановить:", "These ads are better stopped:"]
    say: "{cannot_pay:label}: {names}"
    from: |
      SELECT cannot_pay, list(DISTINCT named ORDER BY named) AS names FROM ad_products
      WHERE status = 'active' AND cannot_pay IN ('defects', 'running_out', 'hopeless') GROUP BY cannot_pay ORDER BY cannot_pay
  - use: margin_gaps
    shown: true
  - chart: bar
    from: |
      SELECT campaign_named AS campaign, sum(spend) AS spend, sum(profit + spend) AS earned
      FROM ad_campaigns GROUP BY campaign_named ORDER BY 2 DESC LIMIT 12
    title: ["Крупнейшие кампании: расход и прибыль до рекламы, ₽", "The largest campaigns: spend and profit before ads, ₽"]
    columns: {campaign: [Кампания, Campaign], spend: [Расход, Spend], earned: [Прибыль до рекламы, Profit before ads]}
  - show: ad_campaigns
    title: [Реклама по кампаниям, Ads by campaign]
    coded: [status]
    columns:
      campaign_id: [Номер, Id]
      campaign: [Кампания, Campaign]
      status: [Статус, Status]
      spend: ["Расход, ₽", "Spend, ₽"]
      revenue: ["Заказы, ₽", "Orders, ₽"]
      drr: ["ДРР, %", "Spend to revenue, %"]
      profit: ["Прибыль, ₽", "Profit, ₽"]
  - show: ad_products
    title: [Реклама по товарам, Ads by product]
    coded: [verdict]
    columns:
      listing: [Артикул, Article]
      title: [Товар, Product]
      campaign: [Кампания, Campaign]
      verdict: [Вывод, Verdict]
      spend: ["Расход, ₽", "Spend, ₽"]
      revenue: ["Заказы, ₽", "Orders, ₽"]
      drr: ["ДРР, %", "Spend to revenue, %"]
      drr_limit: ["Предел, %", "Limit, %"]
      profit: ["Прибыль, ₽", "Profit, ₽"]
      clicks: [Клики, Clicks]
  - show: ad_clusters
    title: [Поисковые кластеры идущих кампаний, Search clusters of active campaigns]
    coded: [to_exclude]
    columns:
      phrase: [Кластер, Cluster]
      nmId: [Артикул, Article]
      title: [Товар, Product]
      campaign: [Кампания, Campaign]
      spend: ["Расход, ₽", "Spend, ₽"]
      clicks: [Клики, Clicks]
      orders: [Заказы, Orders]
      drr: ["ДРР, %", "Spend to revenue, %"]
      profit: ["Прибыль, ₽", "Profit, ₽"]
      to_exclude: [В минус-фразы, To exclude]
  - when: NOT $propose
    say:
      ru: Это только отчёт. Чтобы внести эти изменения, попросите подготовить пакет или включите в настройках рецепта «Собрать пакет».
      en: This is only a report. For a pack of these changes, ask for one or run the recipe with `propose`.
    from: SELECT 1 WHERE EXISTS (FROM ad_bids WHERE new_bid < bid) OR EXISTS (FROM ad_clusters WHERE to_exclude)
  - change: set_bid
    when: $propose
    rows: SELECT connection, advertId AS campaign, nmId AS listing, placement, new_bid / 100 AS bid FROM ad_bids WHERE new_bid < bid
    empty: [Ставки не меняю., No bid changes.]
  # The method replaces the whole list, so the present phrases go with the new ones. It takes 1,000 at most.
  - write: POST /adv/v0/normquery/set-minus
    when: $propose
    for_each: SELECT DISTINCT connection FROM ad_clusters WHERE to_exclude
    connection: $connection
    rows: |
      SELECT advertId AS advert_id, nmId AS nm_id, (any_value(excluded) || list(phrase ORDER BY spend DESC, phrase))[:1000] AS norm_queries
      FROM ad_clusters WHERE connection = $connection AND to_exclude AND len(excluded) < 1000 GROUP BY advertId, nmId ORDER BY advertId, nmId
    empty: [Новых минус-фраз нет., No new minus-phrases.]
