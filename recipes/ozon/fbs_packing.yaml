name: ozon_fbs_packing
title: ["Ozon: заказы на сборке", "Ozon: orders being packed"]
listed: false
steps:
  - books: [listings]
    optional: [listings]
  - let:
      first: strftime($today - 60, '%Y-%m-%dT00:00:00Z')
      last: strftime($today + 60, '%Y-%m-%dT00:00:00Z')
  - call: POST /v4/posting/fbs/unfulfilled/list
    service: ozon
    body: {filter: {cutoff_from: $first, cutoff_to: $last, statuses: [awaiting_packaging, awaiting_deliver]}}
    table: ozon_postings
    fresh: true
  - refuse:
      ru: Заказы Ozon прочитаны не полностью, а по их части собирать нельзя. Повторите чуть позже.
      en: Ozon's postings were not read in full, and packing from a part would go wrong. Try again a little later.
    when: NOT $ozon_postings_ok
  - call: POST /v5/fbs/posting/product/exemplar/status
    service: ozon
    for_each: |
      SELECT posting_number FROM ozon_postings
      WHERE status = 'awaiting_packaging' AND len(requirements.products_requiring_mandatory_mark) > 0
    body: {posting_number: $posting_number}
    table: ozon_marks
    fresh: true
    optional: true
  # Ozon packs a posting only once its codes have passed. Before that, a check that is not known to pass is a fault.
  - table: ozon_fbs_packing
    sql: |
      SELECT delivery_method.id::VARCHAR AS supplyId, delivery_method.name::VARCHAR AS supply, posting_number::VARCHAR AS orderId,
        item.offer_id::VARCHAR AS article, barcodes[1] AS barcode, item.quantity AS units,
        coalesce(list_contains(requirements.products_requiring_mandatory_mark::VARCHAR[], item.sku::VARCHAR), false) AS marked,
        if(marked AND p.status = 'awaiting_packaging' AND m.status::VARCHAR IS DISTINCT FROM 'ship_available',
          if($lang = 'ru', 'Честный знак', 'Chestny Znak') || coalesce(' (' || m.status || ')', ''), NULL) AS marking,
        false AS cancelled, item.name::VARCHAR AS name, item.sku::BIGINT AS sku, p.status = 'awaiting_deliver' AS packed,
        p.substatus::VARCHAR AS substatus, delivery_method.warehouse::VARCHAR AS warehouse, delivery_method.warehouse_id::VARCHAR AS warehouse_id
      FROM (SELECT posting_number, status, substatus, delivery_method, requirements, unnest(products) AS item FROM ozon_postings) p
      LEFT JOIN (SELECT posting_number, status FROM ozon_marks) m USING (posting_number)
      LEFT JOIN (SELECT listing, barcodes FROM books.listings) ON listing = item.offer_id::VARCHAR
      ORDER BY supply, orderId, article
