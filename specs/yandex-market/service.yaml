title: Яндекс Маркет
documents: https://github.com/yandex-market/yandex-market-partner-api/
# The day on which the edition that the index follows was checked.
documents_date: 2026-08-19
gateway:
  check: POST /v2/auth/token
  error_fields: [errors]
  plumbing: [status, paging, pager]
  money_categories: [finance]
