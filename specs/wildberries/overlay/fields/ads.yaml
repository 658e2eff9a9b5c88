GET /adv/v1/promotion/count:
  note: Ids of all campaigns, grouped by type and status. Names, products and bids are in GET /api/advert/v2/adverts.
  fields:
    answer:
      type: 9 current, 8 old unified-bid
      status: -1 being deleted, 4 ready, 7 finished, 8 cancelled, 9 active, 11 paused
GET /api/advert/v2/adverts:
  note: Campaigns with their products and bids; all of them if no filter is given.
  fields:
    request:
      ids: comma-separated
      statuses: comma-separated; codes as in the answer
    answer:
      status: -1 being deleted, 4 ready, 7 finished, 8 cancelled, 9 active, 11 paused
      deleted: a future time if not deleted
POST /api/advert/v1/bids/min:
  note: The lowest bids allowed. Here the placement is spelt `recommendation`, with no s.
  fields:
    answer:
      value: kopecks |
POST /adv/v2/seacat/save-ad:
  note: A new campaign, in status 4; it then needs a deposit and a start. The answer is its id.
  fields:
    request:
      nms: nmIds from POST /adv/v2/supplier/nms
      placement_types: only with a manual bid
    correct:
      body.nms: {maxItems: 50}
GET /adv/v1/supplier/subjects:
  note: Subjects whose products can be advertised.
  fields:
    answer:
      count: products
POST /adv/v2/supplier/nms:
  note: Products that can be advertised. The body is an array of subject ids from GET /adv/v1/supplier/subjects.
GET /adv/v0/delete:
  note: Only a campaign in status 4 (ready); takes 3 to 10 min.
POST /adv/v0/rename:
  note: Allowed in any status.
  fields:
    correct:
      body.name: {maxLength: 100}
GET /adv/v0/start:
  note: From status 4 (ready) or 11 (paused); it needs a budget, which it starts to spend.
GET /adv/v0/pause:
  note: From status 9 (active); GET /adv/v0/start resumes it.
GET /adv/v0/stop:
  note: ENDS the campaign for good. To halt it for a while use GET /adv/v0/pause.
PUT /adv/v0/auction/placements:
  note: Manual-bid cpm campaigns in status 4, 9 or 11.
PATCH /api/advert/v1/bids:
  note: Campaigns in status 4, 9 or 11. The floor is in POST /api/advert/v1/bids/min.
  fields:
    request:
      bid_kopecks: kopecks | 250 roubles is 25000
      placement: combined for a unified-bid campaign; search or recommendations for a manual one
    correct:
      body.bids.nm_bids.bid_kopecks: {minimum: 1}
GET /adv/v1/balance:
  note: Money available for ads. A campaign's own budget is POST /api/advert/v2/budget.
  fields:
    answer:
      balance: roubles | prepaid account (deposit type 0)
      net: roubles | credit against future sales (type 1)
      bonus: roubles | (type 3)
      sum: roubles | promo bonuses
      percent: '% | of one deposit that they may cover'
GET /adv/v1/budget:
  note: Switched off by Wildberries.
POST /api/advert/v2/budget:
  note: What campaigns have left to spend. Only ready, active and paused ones have a row. Body {} reads all.
  fields:
    answer:
      total: roubles |
GET /api/advert/v0/daily-limits:
  note: The most that a CPC campaign may spend in a day.
  fields:
    answer:
      dailyLimit: kopecks |
      spentToday: kopecks |
      requiredLimit: kopecks | the least advised at the present bids
      carryOverEnabled: what is left is added to the next day's limit
      valid: 'false: too low for the bids'
PUT /api/advert/v0/daily-limits:
  note: For CPC campaigns. The least limit is minDailyLimit of GET /api/advert/v1/config.
  fields:
    request:
      dailyLimit: kopecks | 1,500 roubles is 150000; required with enabled true
      carryOverEnabled: add what is left to the next day; required with enabled true
    answer:
      requiredLimit: kopecks |
POST /adv/v1/budget/deposit:
  note: ADDS money to a campaign's budget; no method takes it back. The least sum is minTopUp of GET /api/advert/v1/config.
  fields:
    request:
      sum: roubles | whole, promo bonuses included
      type: 'source: 0 prepaid account, 1 future sales, 3 bonuses'
      cashback_sum: roubles | part paid in promo bonuses; types 0 and 1 only
      cashback_percent: 'with cashback_sum: the `percent` of GET /adv/v1/balance'
      return: 'true: answer with the new budget'
    answer:
      total: roubles |
    require: [body.sum]
    correct:
      body.sum: {minimum: 1}
GET /adv/v1/upd:
  note: 'What was actually charged for ads, by campaign: the cheap way to total ad spend.'
  fields:
    answer:
      updSum: roubles | charged
      updNum: document number
      paymentType: Счёт prepaid account, Баланс future sales, Бонусы, Кэшбэк
      advertStatus: -1 being deleted, 4 ready, 7 finished, 8 cancelled, 9 active, 11 paused
GET /adv/v1/payments:
  note: Top-ups of the ad account, not spend.
  fields:
    answer:
      sum: roubles |
      type: 0 account, 1 future sales, 3 card
      statusId: 0 failed, 1 done
PATCH /adv/v0/auction/nms:
  note: Campaigns in status 4, 9 or 11. Added products get the minimum bid.
  fields:
    correct:
      body.nms.nms.add: {type: array, maxItems: 50}
GET /api/advert/v0/bids/recommendations:
  note: 'WB''s suggested bids for one product: `base` and `normQueries` for cpm, `levels` for cpc.'
  fields:
    answer:
      competitiveBid: the median of similar products' bids
      leadersBid: what the leaders bid
      top2: for the top places; 0 if not used in the subject
      reachMax: for the widest reach
      range1To2: for positions 1 and 2
POST /adv/v0/normquery/stats:
  note: Totals for the period by search cluster. views, ctr and cpm are null for cpc campaigns.
POST /adv/v1/normquery/stats:
  note: By search cluster and day. views, ctr and cpm are null for cpc campaigns.
POST /adv/v0/normquery/get-bids:
  note: Bids set on single search clusters.
GET /api/advert/v1/config:
  note: The ad account's currency and bid steps.
  fields:
    answer:
      cpmStep: kopecks |
      cpcStep: kopecks |
      minTopUp: kopecks | the least deposit
      minDailyLimit: kopecks |
POST /api/advert/v1/normquery/bids:
  note: Manual-bid cpm campaigns only. The step is in GET /api/advert/v1/config.
  fields:
    request:
      bidMinorUnits: kopecks | per 1,000 views
    correct:
      body.bids.bidMinorUnits: {minimum: 1}
POST /adv/v0/normquery/bids:
  note: Manual-bid cpm campaigns only. This bid is in ROUBLES, unlike the others.
  fields:
    correct:
      body.bids.bid: {minimum: 1}
DELETE /adv/v0/normquery/bids:
  note: Removes clusters' own bids; manual-bid cpm campaigns only.
POST /adv/v0/normquery/get-minus:
  note: Search clusters in which a product's ad is not shown.
POST /adv/v0/normquery/set-minus:
  note: 'Replaces the product''s whole list: include the present phrases from POST /adv/v0/normquery/get-minus; []
    erases all.'
POST /adv/v0/normquery/list:
  note: Only clusters with 100 views or more.
GET /adv/v3/fullstats:
  note: Campaigns in status 7, 9 or 11. Each level (campaign, days, apps, nms) totals the one below. Ad cost share
    (ДРР) = sum / revenue.
  fields:
    request:
      ids: campaign ids, comma-separated
    answer:
      sum: roubles | spent
      boosterStats: average position by day; unified bid only
GET /adv/v1/count:
  note: Banner (WB Media) campaigns, not product ads.
  fields:
    answer:
      type: 1 paid by the day, 2 by views
      status: 1 draft, 2 in moderation, 3 declined, 4 ready, 5 scheduled, 6 showing, 7 finished, 8 cancelled, 9 paused
        by the seller, 10 daily limit reached, 11 paused
GET /adv/v1/adverts:
  note: Banner (WB Media) campaigns. Product ads are GET /api/advert/v2/adverts.
  fields:
    request:
      status: codes as in the answer
      order: create or id
      direction: asc or desc
    answer:
      type: 1 paid by the day, 2 by views
      status: 1 draft, 2 in moderation, 3 declined, 4 ready, 5 scheduled, 6 showing, 7 finished, 8 cancelled, 9 paused
        by the seller, 10 daily limit reached, 11 paused
GET /adv/v1/advert:
  note: One banner (WB Media) campaign.
  fields:
    answer:
      type: 1 paid by the day, 2 by views
      status: 1 draft, 2 in moderation, 3 declined, 4 ready, 5 scheduled, 6 showing, 7 finished, 8 cancelled, 9 paused
        by the seller, 10 daily limit reached, 11 paused
      reason: the moderator's comment
      expenses: roubles |
      price: roubles | for type 1
      budget: roubles |
      daily_limit: roubles |
      operation: 'paid from: 1 future sales, 2 prepaid account'
      advert_type: 1 banner, 2 pop-up menu, 3 e-mail, 4 social network, 5 push
      additionalSettings: 'e-mail: 1 shared, 2 partial, 3 exclusive; social: 1 VK, 2 OK'
      Erid: ad registry id
POST /adv/v1/stats:
  note: Banner (WB Media) campaigns only; product ads are GET /adv/v3/fullstats.
  fields:
    answer:
      advert_type: 1 paid by the day, 2 by views
      price: roubles | placement
      expenses: roubles |
      cr1: adds to cart per click
      cr2: orders per add to cart
