title: Wildberries
documents: https://dev.wildberries.ru/api/swagger/yaml/ru/
# The documents carry no date of their own; this is the day of the edition that the index follows.
documents_date: 2026-10-24
document_files: [
  01-general.yaml, 02-items.yaml, 03-orders-fbs.yaml, 04-orders-dbw.yaml, 05-dbs.yaml,
  06-in-store-pickup.yaml, 07-orders-fbw.yaml, 08-promotion.yaml, 09-communications.yaml,
  10-rates.yaml, 11-analytics.yaml, 12-reports.yaml, 13-finances.yaml,
]
# The amounts that staff see without the money right, as `category.field`: what buyers and WB's tariffs show anyway,
# and the settings that staff prepare. Every other amount is closed. The People page promises this list.
open_amounts: [
  discountsandprices.*, content.*, commonapi.*, buyerchat.price, returns.price, supplies.*Coef,
  contentanalytics.m??Price, contentanalytics.M??Price, contentanalytics.Price,
  advert.bid*, advert.search, advert.recommendations, advert.value, advert.cp?Step, advert.minTopUp,
  advert.total, advert.budget, advert.daily_limit,
]
gateway:
  check: GET /ping
  # A 200 whose body has this field set is a refusal.
  error_flag: error
  error_fields: [errorText, additionalErrors, errors]
  plumbing: [error, requestId, cursor, next, snapshotTime, countInResponse, totalEvents, newestEventTime, oldestEventTime]
  not_ready: {wait_field: retrySeconds}
  money_categories: [finance, documents]
