title: {ru: рекламные кампании, en: ad campaigns}
routes:
  - name: adverts
    kind: snapshot
    reads:
      adverts: {call: GET /api/advert/v2/adverts}
    tables:
      campaigns: |
        SELECT id AS campaign, settings.name, settings.payment_type AS kind,
          CASE status WHEN 4 THEN 'ready' WHEN 9 THEN 'active' WHEN 11 THEN 'paused' ELSE 'ended' END AS status
        FROM adverts
