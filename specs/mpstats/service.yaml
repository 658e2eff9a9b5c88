title: MPStats
base_path: /api
# Its amounts are estimates about the market, and none is the shop's own money.
open_amounts: ["*"]
gateway:
  purpose:
    ru: Ниши, конкуренты и их продажи. Нужна платная подписка; остальное работает и без неё.
    en: Niches, competitors and their sales. It needs a paid subscription; everything else works without it.
  check: GET /user/report_api_limit
  headers: {Content-Type: application/json}
  envelope: data
  total: total
  error_fields: [message]
  plumbing: [startRow, endRow, filterModel, sortModel]
  # The real rate depends on the plan and is not published. This one is ours, and a 429 slows it further.
  rate: {calls: 2, period_s: 1, burst: 4}
  # Each repeat may cost a call, so they are few and far apart.
  not_ready: {waits_s: [3, 5, 10, 20, 30, 60, 60, 60]}
  allowance: {method: GET /user/report_api_limit, total: available, used: use, ask_above: 0.2, keep_s: 43200}
