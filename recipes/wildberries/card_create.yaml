name: wildberries_card_create
title: ["Wildberries: новая карточка", "Wildberries: a new card"]
listed: false
steps:
  - table: wildberries_new_card
    sql: |
      SELECT (SELECT id::BIGINT FROM card_category) AS subject, to_json([{
        vendorCode: min(sku), title: left(min(product), 60), description: coalesce(min(description), ''), brand: coalesce(min(brand), ''),
        dimensions: {length: ceil(max(length_cm))::INT, width: ceil(max(width_cm))::INT, height: ceil(max(height_cm))::INT, weightBrutto: max(grams) / 1000},
        sizes: list(json_merge_patch('{}', to_json({techSize: size, price: price, skus: if(barcode IS NULL, NULL, [barcode])})) ORDER BY article),
        characteristics: (
          SELECT coalesce(list({id: id, value: if(charcType = 4, to_json(TRY_CAST(value AS DOUBLE)), to_json([value]))}), [])
          FROM (SELECT DISTINCT ON (id) id, value FROM card_attributes WHERE value IS NOT NULL) JOIN wildberries_charcs ON charcID = id
        )
      }]) AS variants FROM card_draft
  - write: POST /content/v2/cards/upload
    for_each: wildberries_new_card
    body: [{subjectID: $subject, variants: $variants}]
  - say: ["Фото Wildberries принимает только для готовой карточки. Когда она появится, попросите их загрузить.", "Wildberries takes photos only for a card that exists. Ask for them once it does."]
