name: yandex_market_card_create
title: ["Яндекс Маркет: новая карточка", "Yandex Market: a new card"]
listed: false
steps:
  - refuse:
      ru: Яндекс Маркету нужны фото, описание и бренд, а у карточки-образца есть не всё. Сначала дополните её.
      en: Yandex Market needs a photo, a description and a brand, and the card to copy lacks some. Fill it in first.
    from: FROM card_draft WHERE coalesce(len(images), 0) = 0 OR coalesce(description, '') = '' OR coalesce(brand, '') = ''
  - write: POST /v2/businesses/{businessId}/offer-mappings/update
    service: yandex-market
    for_each: |
      SELECT json_merge_patch('{}', to_json({
        offerId: article, name: title, marketCategoryId: c.id::BIGINT, vendor: brand, description: description, pictures: images[:30],
        barcodes: if(barcode IS NULL, NULL, [barcode]), basicPrice: {value: price, currencyId: 'RUR'},
        weightDimensions: {length: length_cm, width: width_cm, height: height_cm, weight: grams / 1000},
        parameterValues: (
          SELECT list(json_merge_patch('{}', to_json({parameterId: id, valueId: value_id, value: value})) ORDER BY id)
          FROM card_attributes a WHERE a.article = d.article AND value IS NOT NULL
        )
      })) AS offer FROM card_draft d, card_category c
    body: {offerMappings: [{offer: $offer}]}
