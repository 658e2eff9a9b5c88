GET /api/v1/calendar/promotions:
  read:
    rows: data.promotions
    key: [id]
    paging: {style: offset, size: query.limit, max: 1000, offset: query.offset}
    period: {start: query.startDateTime, end: query.endDateTime, format: utc, default_days_ahead: 30}
    defaults: {query.allPromo: false}
GET /api/v1/calendar/promotions/details:
  read:
    rows: data.promotions
    ids: {field: query.promotionIDs, max: 100}
GET /api/v1/calendar/promotions/nomenclatures:
  read:
    rows: data.nomenclatures
    key: [id]
    paging: {style: offset, size: query.limit, max: 1000, offset: query.offset}
    parts:
      field: query.inAction
      names:
        false: {ru: не участвующие в акции, en: not in the promotion}
        true: {ru: участвующие в акции, en: in the promotion}
