GET /adv/v1/promotion/count:
  read: {rows: adverts}
GET /api/advert/v2/adverts:
  read:
    rows: adverts
    ids: {field: query.ids, max: 50, joined: true}
POST /api/advert/v1/bids/min:
  read:
    rows: bids
    ids: {field: body.nm_ids, max: 100}
GET /adv/v1/supplier/subjects:
  read: {}
POST /adv/v2/supplier/nms:
  read: {}
GET /adv/v1/balance:
  read: {}
GET /adv/v1/budget:
  read: {}
POST /api/advert/v2/budget:
  read:
    rows: adverts
    ids:
      field: body.advertIds
      max: 50
      each: true
      all: &unfinished {method: GET /adv/v1/promotion/count, take: advert_list.advertId, where: {status: [4, 9, 11]}}
    hint: Without advertIds, every ready, active and paused campaign is read.
GET /api/advert/v0/daily-limits:
  read:
    rows: adverts
    ids: {field: query.advertIds, max: 100, joined: true, all: *unfinished}
    hint: Without advertIds, every ready, active and paused campaign is read.
GET /adv/v1/upd:
  read: {period: {start: query.from, end: query.to, max_days: 31, settles_days: 7}, reuse_s: 600}
GET /adv/v1/payments:
  read: {period: {start: query.from, end: query.to, max_days: 31, settles_days: 7}, reuse_s: 600}
GET /api/advert/v0/bids/recommendations:
  read: {}
POST /adv/v0/normquery/stats:
  read:
    rows: stats
    period: {start: body.from, end: body.to, settles_days: 30}
    ids: {field: body.items, max: 100}
    reuse_s: 600
POST /adv/v0/normquery/get-bids:
  read:
    rows: bids
    ids: {field: body.items, max: 100}
GET /api/advert/v1/config:
  read: {reuse_s: 600}
POST /adv/v0/normquery/get-minus:
  read:
    rows: items
    ids: {field: body.items, max: 100}
POST /adv/v0/normquery/list:
  read:
    rows: items
    ids: {field: body.items, max: 100}
POST /adv/v1/normquery/stats:
  read:
    rows: items
    period: {start: body.from, end: body.to, settles_days: 30}
    ids: {field: body.items, max: 100}
    reuse_s: 600
GET /adv/v3/fullstats:
  read:
    period: {start: query.beginDate, end: query.endDate, max_days: 31, settles_days: 30}
    ids:
      field: query.ids
      max: 50
      joined: true
      all: {method: GET /adv/v1/promotion/count, take: advert_list.advertId, where: {status: [7, 9, 11]}}
    no_rows: there are no statistics
    reuse_s: 600
    hint: >-
      Without ids, every active, paused and finished campaign is read. A campaign has one row for each 31 days of the
      period; unnest(days) gives its days.
GET /adv/v1/count:
  read: {}
GET /adv/v1/adverts:
  read:
    key: [advertId]
    paging: {style: offset, size: query.limit, max: 100, offset: query.offset}
GET /adv/v1/advert:
  read: {}
POST /adv/v1/stats:
  read: {ids: {field: body, max: 100}}
