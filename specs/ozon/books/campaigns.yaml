title: {ru: рекламные кампании Ozon, en: Ozon ad campaigns}
through: ozon-performance
routes:
  - name: campaigns
    kind: snapshot
    reads:
      campaigns: {call: GET /api/client/campaign}
    tables:
      campaigns: |
        SELECT id AS campaign, title AS name, lower(paymentType::VARCHAR) AS kind,
          CASE replace(state::VARCHAR, 'CAMPAIGN_STATE_', '') WHEN 'RUNNING' THEN 'active' WHEN 'PLANNED' THEN 'ready'
            WHEN 'ARCHIVED' THEN 'ended' WHEN 'FINISHED' THEN 'ended' ELSE 'paused' END AS status
        FROM campaigns
