title: Wildberries
documents: https://dev.wildberries.ru/api/swagger/yaml/ru/
# The documents carry no date of their own; this is the day of the edition that the index follows.
documents_date: 2026-10-24
document_files: [
  01-general.yaml, 02-items.yaml, 03-orders-fbs.yaml, 04-orders-dbw.yaml, 05-dbs.yaml,
  06-in-store-pickup.yaml, 07-orders-fbw.yaml, 08-promotion.yaml, 09-communications.yaml,
  10-rates.yaml, 11-analytics.yaml, 12-reports.yaml, 13-finances.yaml,
]
auth: {header: Authorization}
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
  retry_headers: [X-Ratelimit-Retry, Retry-After, X-Ratelimit-Reset]
  not_ready: {wait_field: retrySeconds}
  money_categories: [finance, documents]
  new_token:
    ru: >-
      Создайте персональный токен: кабинет продавца → Профиль → Интеграции по API → Создать токен
      (это может только владелец кабинета)
    en: >-
      Make a personal token: seller cabinet → Profile → API integrations → Create token
      (only the cabinet's owner can)
  # The token's claims are known from public accounts, not from the official documents. They choose the pace
  # and explain a refusal; they never stop a request from being sent.
  claims:
    seller: sid
    kind: acc
    kinds: {1: base, 2: test, 3: personal, 4: service}
    rights: s
    read_only_bit: 30
    categories:
      content: {bit: 1, ru: Контент, en: Content}
      contentanalytics: {bit: 2, ru: Аналитика, en: Analytics}
      discountsandprices: {bit: 3, ru: Цены и скидки, en: Prices and discounts}
      marketplace: {bit: 4, ru: Маркетплейс, en: Marketplace}
      statistics: {bit: 5, ru: Статистика, en: Statistics}
      advert: {bit: 6, ru: Продвижение, en: Promotion}
      questionsandfeedback: {bit: 7, ru: Вопросы и отзывы, en: Questions and reviews}
      buyerchat: {bit: 9, ru: Чат с покупателями, en: Buyer chat}
      supplies: {bit: 10, ru: Поставки, en: Supplies}
      returns: {bit: 11, ru: Возвраты, en: Returns}
      documents: {bit: 12, ru: Документы, en: Documents}
      finance: {bit: 13, ru: Финансы, en: Finance}
      usermanagement: {bit: 16, ru: Пользователи, en: Users}
