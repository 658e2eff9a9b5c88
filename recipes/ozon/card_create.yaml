name: ozon_card_create
title: ["Ozon: новая карточка", "Ozon: a new card"]
listed: false
params:
  vat: {type: number, default: 0}
steps:
  - write: POST /v3/product/import
    service: ozon
    rows: |
      SELECT article AS offer_id, title AS name, parent AS description_category_id, c.id::BIGINT AS type_id, barcode, images,
        price::VARCHAR AS price, 'RUB' AS currency_code, printf('%g', $vat / 100) AS vat, 'mm' AS dimension_unit, 'g' AS weight_unit,
        round(10 * length_cm)::INT AS depth, round(10 * width_cm)::INT AS width, round(10 * height_cm)::INT AS height, grams::INT AS weight,
        (
          SELECT list({id: id, "values": [{dictionary_value_id: coalesce(value_id, 0), value: value}]} ORDER BY id)
          FROM card_attributes a WHERE a.article = d.article AND value IS NOT NULL
        ) AS attributes
      FROM card_draft d, card_category c
  - say: ["НДС в карточке: {vat:%}. Другую ставку можно указать в поле «НДС».", "The card's VAT is {vat:%}. The parameter vat sets another."]
