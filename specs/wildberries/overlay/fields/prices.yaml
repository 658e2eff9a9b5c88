POST /api/v2/upload/task:
  note: Give price, discount or both. The selling price is price x (1 - discount/100); if it falls by a third or more,
    it may be quarantined and the old one stays.
  fields:
    request:
      price: roubles | whole, BEFORE the discount
    answer:
      id: uploadID
    correct:
      body.data: {minItems: 1, maxItems: 1000}
      body.data.price: {minimum: 1}
      body.data.discount: {minimum: 0, maximum: 99}
POST /api/v2/upload/task/size:
  note: Only for products with editableSizePrice. No quarantine guards a mistake here.
  fields:
    request:
      price: roubles | whole, BEFORE the discount
    answer:
      id: uploadID
    correct:
      body.data: {minItems: 1, maxItems: 1000}
      body.data.price: {minimum: 1}
POST /api/v2/upload/task/club-discount:
  note: An extra discount for WB Club members, at the seller's cost.
  fields:
    answer:
      id: uploadID
    correct:
      body.data: {minItems: 1, maxItems: 1000}
      body.data.clubDiscount: {minimum: 0, maximum: 99}
POST /api/discounts-prices/v1/upload/task/b2b/wholesale:
  note: Volume discounts for business buyers. A discount of 0 erases that level and all above it.
  fields:
    request:
      minQuantity: units from which the level applies
GET /api/v2/history/tasks:
  note: The outcome of a processed price upload.
  fields:
    answer:
      status: 3 applied, 4 cancelled, 5 partly failed, 6 all failed
GET /api/v2/history/goods/task:
  note: Each product's outcome in a processed price upload.
  fields:
    answer:
      status: 2 applied, 3 failed (see errorText)
GET /api/v2/buffer/tasks:
  note: For an upload that waits for its promotion to start.
  fields:
    answer:
      status: 1 waiting
GET /api/v2/buffer/goods/task:
  note: For an upload that waits for its promotion to start.
  fields:
    answer:
      status: 1 waiting
GET /api/v2/list/goods/filter:
  note: Every product's price, by size. For a list of ids use POST on this path.
  fields:
    request:
      filterNmID: one nmID
POST /api/v2/list/goods/filter:
  note: Prices of the listed products; GET on this path gives all.
  fields:
    request:
      nmList: nmIDs
GET /api/v2/list/goods/size/nm:
  note: Only for a product with editableSizePrice.
GET /api/v2/quarantine/goods:
  note: Products whose selling price was cut threefold or more and so still sell at the old one. Set another price,
    or release them in the cabinet.
  fields:
    answer:
      newPrice: roubles | before the discount
      oldPrice: roubles | in force, before the discount
      newDiscount: '% |'
      oldDiscount: '% |'
      priceDiff: roubles | new selling price minus old
      sizeID: unused
GET /api/v1/calendar/promotions:
  note: WB's sales calendar.
  fields:
    request:
      allPromo: 'false: only those the shop may join'
    answer:
      type: regular, or auto (WB adds products itself)
GET /api/v1/calendar/promotions/details:
  note: Terms of promotions and how far the shop takes part.
  fields:
    answer:
      inPromoActionLeftovers: products taking part that have stock
      notInPromoActionLeftovers: products not taking part that have stock
      participationPercentage: '% |'
      exceptionProductsCount: excluded from an auto promotion
      condition: 'what is boosted: productsInPromotion those taking part, calculateProducts all that were offered,
        allProducts the whole shop'
      participationRate: '% | of products needed for this level'
      boost: '% | lift in search'
GET /api/v1/calendar/promotions/nomenclatures:
  note: Products that qualify for a regular promotion; not for auto ones.
  fields:
    answer:
      id: nmID
      price: roubles | present price, before the discount
      planPrice: roubles | price during the promotion
      planDiscount: '% | needed to take part'
POST /api/v1/calendar/promotions/upload:
  note: Lowers prices to the planPrice of GET /api/v1/calendar/promotions/nomenclatures. Not for auto promotions.
    No method leaves a promotion.
  fields:
    request:
      uploadNow: 'true: discount at once; false: when it starts'
      nomenclatures: nmIDs
    require: [body.data, body.data.promotionID, body.data.nomenclatures]
