title: {ru: остатки, en: stock}
routes:
  - name: warehouses
    kind: snapshot
    reads:
      shops: {call: GET /v2/campaigns}
      by_shop: {call: "POST /v2/businesses/{businessId}/warehouses"}
      market_warehouses: {call: GET /v2/warehouses}
      at_market:
        call: POST /v2/campaigns/{campaignId}/offers/stocks
        for_each: SELECT id AS campaignId FROM shops WHERE placementType = 'FBY' AND apiAvailability = 'AVAILABLE'
      # With no warehouse groups, the seller's stock is read by warehouse.
      own_warehouses:
        call: POST /v3/businesses/{businessId}/warehouses
        for_each: SELECT 1 AS once FROM by_shop HAVING count(groupInfo.id) = 0
      own:
        call: POST /v3/businesses/{businessId}/offers/stocks
        for_each: SELECT id AS warehouse_id, name AS warehouse FROM own_warehouses
        body: {partnerWarehouseId: $warehouse_id}
      # With groups it is read by shop, and every shop of a group shows the same stock.
      grouped:
        call: POST /v2/campaigns/{campaignId}/offers/stocks
        for_each: |
          SELECT DISTINCT ON (coalesce(groupInfo.id, -id)) campaignId, id AS warehouse_id,
            coalesce(groupInfo.name, name) AS warehouse
          FROM by_shop
          WHERE EXISTS (FROM by_shop WHERE groupInfo.id IS NOT NULL)
            AND campaignId IN (SELECT id FROM shops WHERE apiAvailability = 'AVAILABLE')
          ORDER BY id
    tables:
      # The types of stock overlap, and only AVAILABLE is on sale. A shop's read also has the returns warehouse.
      stocks: |
        WITH held AS (
          SELECT offerId::VARCHAR AS listing, warehouse::VARCHAR AS warehouse, warehouse_id::VARCHAR AS warehouse_id, 'seller' AS holder, stocks
          FROM own
          UNION ALL BY NAME
          SELECT offer.offerId::VARCHAR AS listing, warehouse::VARCHAR AS warehouse, 'shop:' || campaignId AS warehouse_id,
            'seller' AS holder, offer.stocks
          FROM grouped, unnest(offers) AS u(offer) WHERE warehouseId = grouped.warehouse_id
          UNION ALL BY NAME
          SELECT offer.offerId::VARCHAR AS listing, coalesce(name, warehouseId::VARCHAR) AS warehouse,
            warehouseId::VARCHAR AS warehouse_id, 'marketplace' AS holder, offer.stocks
          FROM at_market CROSS JOIN unnest(offers) AS u(offer) LEFT JOIN market_warehouses ON id = warehouseId
        )
        SELECT listing, warehouse, warehouse_id, holder, sum(stock.count) AS units
        FROM held, unnest(stocks) AS u(stock) WHERE stock.type = 'AVAILABLE' GROUP BY ALL
