title: Ozon Performance
documents: https://docs.ozon.ru/api/performance/
documents_date: 2026-06-08
document_files: [swagger.json]
numbers_as_text: true
open_amounts: ["ads.*"]
gateway:
  purpose: {ru: "реклама на Ozon: кампании, ставки и расход по товарам", en: "ads on Ozon: campaigns, bids and spend by product"}
  check: GET /api/client/limits/list
  money_categories: [statistics]
