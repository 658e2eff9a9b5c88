PUT /api/client/campaign/{campaignId}/products:
  note: A bid is in millionths of a rouble, so 15 ₽ is 15000000. It erases the campaign's stop words and phrase bids.
  write:
    rows: bids[]
    batch: [500]
    about: {campaign: campaignId, product: sku}
    before: {lookup: bids}
    fields:
      bid: {read: bid, jump_percent: 100}
      targetCir: {read: targetCir}
      topPosition: {read: topPosition}
    merge: bid
    refusals:
      - when: {bid: given, live.campaigns.productAutopilotStrategy: filled}
        unless: {live.campaigns.productAutopilotStrategy: [TARGET_BIDS, NO_AUTO_STRATEGY]}
        ru: в этой кампании ставками управляет Ozon, и заданную он не учтёт
        en: Ozon sets the bids under this campaign's strategy, and would ignore this one
    flags:
      - code: erases_stop_words
        ru: Ozon сотрёт стоп-слова и ставки по фразам; прочитать и вернуть их нельзя
        en: Ozon will erase the stop words and phrase bids, which cannot be read or brought back
    lag_s: 30
    undo: [same]
    undo_note: {ru: Стоп-слова и ставки по фразам не вернутся, en: Stop words and phrase bids do not come back}

POST /api/client/campaign/{campaignId}/products:
  note: Adds products. A bid is in millionths of a rouble.
  write:
    rows: bids[]
    batch: [500]
    about: {campaign: campaignId, product: sku}
    before: {lookup: bids, absent: expected}
    fields:
      advertised: {read: exists, to: true}
      bid: {}
    merge: advertised
    flags:
      - money
      - {code: competitive_bid, unless: {bid: given}, ru: Ставку выберет Ozon, en: Ozon will choose the bid}
    lag_s: 30
    undo: [{call: "POST /api/client/campaign/{campaignId}/products/delete"}]

POST /api/client/campaign/{campaignId}/products/delete:
  write:
    rows: sku[]
    item: sku
    batch: [500]
    about: {campaign: campaignId, product: sku}
    before: {lookup: bids}
    fields: {advertised: {read: exists, to: false}}
    merge: advertised
    lag_s: 30
    undo: [{call: "POST /api/client/campaign/{campaignId}/products", fields: {bid: $live.bid}}]

POST /api/client/campaign/{campaignId}/activate:
  write: &switch
    about: {campaign: campaignId}
    before: {lookup: campaigns}
    fields: {state: {read: state, to: CAMPAIGN_STATE_RUNNING}}
    merge: campaign state
    flags: [money]
    lag_s: 30
    undo: [{call: "POST /api/client/campaign/{campaignId}/deactivate"}]

POST /api/client/campaign/{campaignId}/deactivate:
  write:
    <<: *switch
    fields: {state: {read: state, to: CAMPAIGN_STATE_INACTIVE}}
    flags: []
    undo: [{when: {live.state: [CAMPAIGN_STATE_RUNNING]}, call: "POST /api/client/campaign/{campaignId}/activate"}]

PATCH /api/client/campaign/{campaignId}:
  note: Budgets are in millionths of a rouble. dailyBudget is deprecated; set weeklyBudget.
  write:
    about: {campaign: campaignId}
    before: {lookup: campaigns}
    fields:
      weeklyBudget: {read: weeklyBudget}
      budget: {read: budget}
      dailyBudget: {read: dailyBudget}
      fromDate: {read: fromDate}
      toDate: {read: toDate}
      autopilot: {read: autopilot}
    merge: campaign settings
    partial: true
    flags: [{code: money, when: {weeklyBudget: given}}]
    lag_s: 30
    undo: [same]

# No read tells whether the shop-wide promotion is on, or at what bid, so these have no "before" and no undo.
GET /api/client/campaign/all_sku_promo/activate:
  write: {fields: {all_promoted: {to: true}}, flags: [money]}
GET /api/client/campaign/all_sku_promo/deactivate:
  write: {fields: {all_promoted: {to: false}}}
GET /api/client/campaign/all_sku_promo/set_bid:
  # Without it Ozon sets 7%.
  fields: {require: [query.bid]}
  write: {fields: {bid: {label: order_percent}}, flags: [money]}
