title: Ozon
documents: https://docs.ozon.ru/api/seller/
documents_date: 2026-10-19
document_files: [swagger.json]
numbers_as_text: true
# Staff without the money right see what a buyer sees and the settings that they prepare, but not the seller's cost.
open_amounts: ["catalog.[!n]*"]
gateway:
  purpose: {ru: "товары, цены, заказы, деньги и отзывы на Ozon", en: "products, prices, orders, money and reviews on Ozon"}
  check: POST /v1/roles
  plumbing: [cursor, last_id, has_next, offset, total_items, page_count, timestamp]
  money_categories: [finance]
