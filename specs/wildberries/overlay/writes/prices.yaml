POST /api/v2/upload/task:
  write:
    rows: data[]
    batch: [1000]
    about: {product: nmID}
    before: {lookup: prices}
    fields:
      price: {read: sizes.price}
      discount: {read: discount, default: 0}
    merge: price
    partial: true
    hooks_use: &prices [
      price_upload, price_upload_rows, status, errorText,
      GET /api/v1/tariffs/commission, subjectID, paidStorageKgvp, kgvpMarketplace,
      GET /api/v1/tariffs/box, date, boxDeliveryBase, boxDeliveryLiter, dimensions, length, width, height,
      size_upload_rows, sizes.price, discount, planPrice, planDiscount,
    ]
    lag_s: 10
    undo: [same]

POST /api/v2/upload/task/size:
  write:
    rows: data[]
    batch: [1000]
    about: {size: sizeID}
    before: {lookup: size_prices, by: [nmID, sizeID]}
    fields:
      price: {read: sizes.price}
    merge: size price
    refusals:
      - unless: {live.editableSizePrice: [true]}
        ru: у этого товара цена общая для всех размеров
        en: this product has one price for all sizes; use POST /api/v2/upload/task
    hooks_use: *prices
    lag_s: 10
    undo: [same]

POST /api/v2/upload/task/club-discount:
  write:
    rows: data[]
    batch: [1000]
    about: {product: nmID}
    before: {lookup: prices}
    fields:
      clubDiscount: {read: clubDiscount, default: 0}
    merge: club discount
    hooks_use: *prices
    lag_s: 10
    undo: [same]

POST /api/discounts-prices/v1/upload/task/b2b/wholesale:
  write:
    rows: data[].wholesaleDiscountThreshold[]
    batch: [1000, 100]
    about: {product: nmId, level: level}
    before: {lookup: wholesale_levels, absent: ok}
    fields:
      wholesaleDiscount: {read: wholesaleDiscountThreshold.wholesaleDiscount, default: 0}
      minQuantity: {read: wholesaleDiscountThreshold.minQuantity, check: false}
    merge: wholesale discount
    flags:
      - code: erases_levels
        when: {wholesaleDiscount: [0]}
        ru: Нулевая скидка удалит этот уровень и все уровни выше; откат вернёт только этот
        en: A zero discount erases this level and all above it; undo restores this one only
    refused: {rows: results, by: {nmId: nmId}, when: {success: [false]}, reason: error.detail}
    hooks_use: [price_upload, price_upload_rows, status, errorText]
    lag_s: 10
    undo: [same, {fields: {wholesaleDiscount: 0, minQuantity: $minQuantity}}]

POST /api/v1/calendar/promotions/upload:
  write:
    rows: data.nomenclatures[]
    item: nmID
    batch: [1000]
    about: {promotion: data.promotionID, product: nmID}
    before: {lookup: promotion_goods}
    fields:
      inAction: {read: inAction, to: true}
    merge: promotion
    flags:
      - {code: hard_to_leave, ru: Выйти из акции можно только в кабинете WB или подняв цену, en: Leaving a promotion takes the WB cabinet or a higher price}
    hooks_use: *prices
    lag_s: 10
