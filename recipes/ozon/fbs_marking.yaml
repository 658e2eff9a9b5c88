name: ozon_fbs_marking
title: ["Ozon: коды маркировки", "Ozon: marking codes"]
listed: false
steps:
  - table: ozon_codes
    sql: |
      SELECT orderId AS posting_number, packed, bool_and(coalesce(len(item.exemplars), 0) >= len(codes)) AS numbered,
        list({product_id: sku, exemplars: [
          {exemplar_id: item.exemplars[n].exemplar_id, marks: [{mark: codes[n], mark_type: 'mandatory_mark'}]} FOR n IN range(1, len(codes) + 1)
        ]}) AS products
      FROM line_codes JOIN ozon_fbs_packing USING (orderId, article)
      LEFT JOIN (SELECT posting_number::VARCHAR AS number, unnest(products) AS item FROM ozon_marks) ON number = orderId AND item.product_id = sku
      WHERE marketplace = 'ozon' GROUP BY orderId, packed ORDER BY orderId
  - refuse: ["Заказ {posting_number} уже собран, и его коды здесь не изменить.", "The order {posting_number} is packed, so its codes cannot be changed here."]
    from: FROM ozon_codes WHERE packed
  - say:
      ru: "Ozon ещё не завёл экземпляры для заказов {ids}. Предлагаю завести; после «да» пришлите их коды снова."
      en: "Ozon has yet to number the units of the orders {ids}. I suggest asking it to; after the yes, send their codes again."
    from: SELECT list(posting_number) AS ids FROM ozon_codes WHERE NOT numbered HAVING count(*) > 0
  - write: POST /v6/fbs/posting/product/exemplar/create-or-get
    service: ozon
    for_each: SELECT posting_number FROM ozon_codes WHERE NOT numbered
    body: {posting_number: $posting_number}
    when: EXISTS (FROM ozon_codes WHERE NOT numbered)
  - write: POST /v6/fbs/posting/product/exemplar/set
    service: ozon
    for_each: SELECT posting_number, products FROM ozon_codes WHERE numbered
    body: {posting_number: $posting_number, products: $products}
    when: EXISTS (FROM ozon_codes WHERE numbered)
