POST /adv/v2/seacat/save-ad:
  write:
    gives: ""
    undo: [{call: GET /adv/v0/delete, fields: {id: $made}}]

GET /adv/v0/start:
  write: &campaign_status
    about: {campaign: id}
    before: {lookup: campaigns}
    fields:
      status: {read: status, to: 9}
    refusals:
      - unless: {live.status: [4, 11]}
        ru: запустить можно только готовую к запуску или приостановленную кампанию
        en: only a ready (4) or paused (11) campaign can be started
    flags:
      - {code: starts_spending, ru: Кампания начнёт тратить бюджет, en: The campaign will start spending its budget}
    lag_s: 60
    undo: [{call: GET /adv/v0/pause}]
    undo_note: {ru: Потраченное на показы не вернётся, en: Money spent on the ads stays spent}

GET /adv/v0/pause:
  write:
    <<: *campaign_status
    fields:
      status: {read: status, to: 11}
    refusals:
      - {unless: {live.status: [9]}, ru: приостановить можно только идущую кампанию, en: only a running (9) campaign can be paused}
    flags: []
    undo: [{call: GET /adv/v0/start}]
    undo_note: null

GET /adv/v0/stop:
  write:
    <<: *campaign_status
    fields:
      status: {read: status, to: 7}
    refusals: []
    flags:
      - {code: ends_campaign, ru: "Это не пауза: завершённую кампанию не запустить снова", en: "This is no pause: an ended campaign never starts again"}
    undo: []

GET /adv/v0/delete:
  write:
    <<: *campaign_status
    fields:
      status: {read: status, default: -1, to: -1}
    refusals:
      - unless: {live.status: [4]}
        ru: удалить можно только кампанию, которую ещё не запускали
        en: only a campaign that never ran (status 4) can be deleted; GET /adv/v0/stop ends the others
    flags: []
    lag_s: 600
    undo: []

POST /adv/v0/rename:
  write:
    about: {campaign: advertId}
    before: {lookup: campaigns}
    fields:
      name: {read: settings.name}
    merge: campaign name
    lag_s: 180
    undo: [same]

PUT /adv/v0/auction/placements:
  write:
    rows: placements[]
    batch: [50]
    about: {campaign: advert_id}
    before: {lookup: campaigns}
    whole: {labels: {search: in_search, recommendations: in_recommendations}}
    hooks_use: [settings.placements]
    merge: placements
    partial: true
    refusals:
      - unless: {live.bid_type: [manual], live.settings.payment_type: [cpm]}
        ru: места показа меняются только у кампаний с ручной ставкой и оплатой за показы
        en: placements can be changed only in a CPM campaign with a manual bid
    lag_s: 180
    undo: [same]

PATCH /api/advert/v1/bids:
  write:
    rows: bids[].nm_bids[]
    batch: [50, 50]
    about: {campaign: advert_id, product: nm_id, placement: placement}
    before: {lookup: bids, by: [advert_id, nm_id]}
    fields:
      bid_kopecks:
        read: nm_settings.bids_kopecks.search
        jump_percent: 100
        label_cases:
          - {when: {live.settings.payment_type: [cpm]}, label: bid_per_views}
          - {when: {live.settings.payment_type: [cpc]}, label: bid_per_click}
    hooks_use: [nm_settings.bids_kopecks.recommendations]
    merge: bid
    refusals:
      - when: {live.bid_type: [unified]}
        unless: {placement: [combined]}
        ru: у кампании единая ставка на поиск и рекомендации
        en: the campaign has a unified bid, so placement must be "combined"
      - when: {live.bid_type: [manual], placement: [combined]}
        ru: у кампании отдельные ставки для поиска и рекомендаций
        en: the campaign has manual bids, so placement must be "search" or "recommendations"
    lag_s: 30
    undo: [same]

POST /adv/v1/budget/deposit:
  write:
    about: {campaign: id}
    before: {lookup: budgets}
    fields:
      total: {sent: sum, read: total, default: 0, mode: add, moves: spending}
    flags: [{code: money, amount: sum}]
    lag_s: 60

PUT /api/advert/v0/daily-limits:
  write:
    rows: advertIds[]
    item: advertId
    batch: [100]
    about: {campaign: advertId}
    before: {lookup: daily_limits, absent: ok}
    fields:
      enabled: {read: enabled, default: false, label: limited}
      dailyLimit: {read: dailyLimit}
      carryOverEnabled: {read: carryOverEnabled}
    refusals:
      - when: {enabled: [true]}
        unless: {dailyLimit: given, carryOverEnabled: given}
        ru: чтобы включить лимит, нужны его сумма и выбор, переносить ли остаток
        en: with enabled true, give dailyLimit and carryOverEnabled too
    flags:
      - {code: no_daily_limit, when: {enabled: [false]}, ru: Кампания будет тратить без дневного лимита, en: The campaign will spend with no daily limit}
    lag_s: 60
    undo:
      - when: {live.enabled: [true]}
        fields: {enabled: true, dailyLimit: $live.dailyLimit, carryOverEnabled: $live.carryOverEnabled}
      - fields: {enabled: false}

PATCH /adv/v0/auction/nms:
  write:
    rows: nms[]
    batch: [20]
    about: {campaign: advert_id}
    before: {lookup: campaigns}
    fields:
      add: {sent: nms.add, read: nm_settings.nm_id, default: [], mode: add}
      delete: {sent: nms.delete, read: nm_settings.nm_id, default: [], mode: remove}
    partial: true
    flags:
      - {code: minimum_bid, when: {nms.add: filled}, ru: Добавленные товары получат минимальную ставку, en: Added products get the minimum bid}
    lag_s: 180
    undo: [{fields: {nms.add: $gone.delete, nms.delete: $new.add}}]
    hooks_use: [PATCH /api/advert/v1/bids, bid_type, settings.placements, bids_kopecks.search, bids_kopecks.recommendations]

POST /api/advert/v1/normquery/bids:
  write:
    rows: bids[]
    batch: [100]
    about: {campaign: advertId, product: nmId, cluster: normQuery}
    before: &cluster {lookup: cluster_bids, absent: ok}
    fields:
      bidMinorUnits: {read: bid_kopecks, jump_percent: 100}
    merge: cluster bid
    refused: {rows: failed, by: {advertId: advertId, nmId: nmId, normQuery: normQuery}, reason: reason}
    lag_s: 30
    undo: [same, {call: DELETE /adv/v0/normquery/bids, fields: {advert_id: $advertId, nm_id: $nmId, norm_query: $normQuery}}]

POST /adv/v0/normquery/bids:
  write: &cluster_bid
    rows: bids[]
    batch: [100]
    about: {campaign: advert_id, product: nm_id, cluster: norm_query}
    before: *cluster
    fields:
      bid: {read: bid, jump_percent: 100}
    merge: cluster bid
    lag_s: 30
    undo: [same, {call: DELETE /adv/v0/normquery/bids}]

DELETE /adv/v0/normquery/bids:
  write:
    <<: *cluster_bid
    fields:
      bid: {read: bid, clears: true}
    undo: [{call: POST /adv/v0/normquery/bids, fields: {bid: $before.bid}}]

POST /adv/v0/normquery/set-minus:
  write:
    about: {campaign: advert_id, product: nm_id}
    before: {lookup: minus_phrases, absent: ok}
    fields:
      norm_queries: {read: norm_queries, default: []}
    merge: minus-phrases
    flags: [replaces]
    lag_s: 180
    undo: [same]
