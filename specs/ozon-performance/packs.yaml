lookups:
  campaigns: {keys: [id], ways: [{call: GET /api/client/campaign, query: {campaignIds: ["$id:text"]}}]}
  bids:
    keys: [campaignId, sku]
    ways: [{call: "GET /api/client/campaign/{campaignId}/v2/products"}]
    joins: {campaigns: [campaignId], min_bids: [sku]}
  min_bids: {keys: [sku], ways: [{call: POST /api/client/min/sku, body: {paymentType: CPC, sku: [$sku]}}]}

things:
  campaign:
    bare: {ru: "Кампания {#}", en: "Campaign {#}"}
    lookup: campaigns
    named: {ru: "Кампания «{title}» ({#})", en: "Campaign “{title}” ({#})"}
    must_exist: true
  product: {bare: {ru: "SKU {#}", en: "SKU {#}"}}

labels:
  bid: {ru: ставка за клик, en: bid per click, unit: millionths}
  weeklyBudget: {ru: бюджет на неделю, en: weekly budget, unit: millionths}
  dailyBudget: {ru: бюджет на день, en: daily budget, unit: millionths}
  budget: {ru: общий бюджет, en: total budget, unit: millionths}
  targetCir: {ru: целевая доля расходов, en: target share of ad spend, unit: percent}
  topPosition: {ru: место в топе, en: top position}
  fromDate: {ru: начало, en: start}
  toDate: {ru: окончание, en: end}
  autopilot: {ru: автостратегия, en: autopilot}
  advertised: {ru: в кампании, en: in the campaign}
  all_promoted: {ru: оплата за заказ на все товары, en: pay-per-order for all products}
  order_percent: {ru: "ставка за заказ на все товары, %", en: "pay-per-order bid for all products, %"}
  state:
    ru: состояние
    en: state
    words:
      CAMPAIGN_STATE_RUNNING: {ru: работает, en: running}
      CAMPAIGN_STATE_INACTIVE: {ru: выключена, en: stopped}
      CAMPAIGN_STATE_STOPPED: {ru: кончился бюджет, en: out of budget}
