probes:
  - title: {ru: Рекламные кампании, en: Ad campaigns}
    call: GET /api/client/campaign
    needs: [id, title, state, advObjectType, weeklyBudget]
  - title: {ru: Расход по товарам, en: Spend by product}
    call: POST /api/client/statistics/products/sku
    days_ago: [1, 0]
    needs: [sku, date, expense, campaignId]
