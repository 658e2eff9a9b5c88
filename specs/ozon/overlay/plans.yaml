# Methods that need a paid plan, which the documents say in prose only. A 403 from one of these names its `plans`.
POST /v1/review/comment/create: &reviews
  plans: [«Управление отзывами», Premium Pro]
  note: Needs a paid Ozon plan, «Управление отзывами» or Premium Pro.
POST /v1/review/comment/delete: *reviews
POST /v2/review/comment/delete: *reviews
POST /v1/review/comment/list: *reviews
POST /v1/review/change-status: *reviews
POST /v2/review/change-status: *reviews
POST /v1/review/count: *reviews
POST /v2/review/count: *reviews
POST /v1/review/info: *reviews
POST /v2/review/info: *reviews
POST /v1/review/list: *reviews
POST /v2/review/list: *reviews
POST /v1/chat/send/file: &plus
  plans: [Premium Plus, Premium Pro]
  note: Needs a paid Ozon plan, Premium Plus or Premium Pro.
POST /v1/question/answer/create: *plus
POST /v1/question/answer/delete: *plus
POST /v1/question/answer/list: *plus
POST /v1/question/change-status: *plus
POST /v1/question/count: *plus
POST /v1/question/info: *plus
POST /v1/question/list: *plus
POST /v1/question/top-sku: *plus
POST /v1/chat/send/message: *plus
POST /v1/chat/start: *plus
POST /v2/chat/read: *plus
POST /v1/finance/realization/by-day: *plus
POST /v1/search-queries/text: &pro
  plans: [Premium Pro]
  note: Needs a paid Ozon plan, Premium Pro.
POST /v1/search-queries/top: *pro
POST /v1/product/prices/details: *pro
POST /v1/analytics/product-queries: &premium
  plans: [Premium, Premium Plus, Premium Pro]
  note: Without a Premium plan only some figures come, and only for the last month.
POST /v1/analytics/product-queries/details: *premium
POST /v1/analytics/data: {plans: [Premium Plus, Premium Pro]}
