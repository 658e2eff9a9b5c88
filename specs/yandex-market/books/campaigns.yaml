title: {ru: рекламные кампании, en: ad campaigns}
routes:
  # The API has no list of campaigns. Its own bids make one, and all of the sales boost is counted under it.
  - name: bids
    kind: snapshot
    reads:
      bids: {call: "POST /v2/businesses/{businessId}/bids/info"}
    tables:
      campaigns: |
        SELECT 'boost' AS campaign, 'Буст продаж' AS name, 'cpa' AS kind,
          if(count(*) FILTER (bid > 0) > 0, 'active', 'ready') AS status
        FROM bids
