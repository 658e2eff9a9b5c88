GET /api/v1/tariffs/commission:
  note: 'WB''s commission for every subject (thousands of rows): join to cards on subjectID.'
  fields:
    answer:
      paidStorageKgvp: '% | FBW, from WB''s warehouse'
      kgvpMarketplace: '% | FBS'
      kgvpSupplier: '% | DBS and DBW'
      kgvpSupplierExpress: '% | express DBS'
      kgvpPickup: '% | pickup from the seller''s store'
      kgvpBooking: '% | booking'
      kgvpChina: '% |'
      kgvpTurkey: '% |'
      kgvpUAE: '% |'
      kgvpMarketplaceUz: '% | FBS'
      kgvpPaidStorageUz: '% | FBW'
      kgvpSupplierUz: '% | DBS'
GET /api/v1/tariffs/box:
  note: Logistics and storage for goods supplied in boxes or supersafe. The coefficients are already in the rates.
  fields:
    answer:
      boxDeliveryBase: roubles | FBW, first litre
      boxDeliveryLiter: roubles | each further litre
      boxDeliveryCoefExpr: money, % |
      boxDeliveryMarketplaceBase: roubles | FBS, first litre
      boxDeliveryMarketplaceLiter: roubles | each further litre
      boxDeliveryMarketplaceCoefExpr: money, % |
      boxStorageBase: roubles | a day, first litre
      boxStorageLiter: roubles | a day, each further litre
      boxStorageCoefExpr: money, % |
    correct:
      query.date: {format: date}
GET /api/v1/tariffs/pallet:
  note: Logistics and storage for goods supplied on pallets. The coefficients are already in the rates.
  fields:
    answer:
      palletDeliveryValueBase: roubles | first litre
      palletDeliveryValueLiter: roubles | each further litre
      palletDeliveryExpr: money, % |
      palletStorageValueExpr: roubles | one pallet
      palletStorageExpr: money, % |
    correct:
      query.date: {format: date}
GET /api/v1/tariffs/return:
  note: The cost of sending goods back to the seller. Sup is ordinary goods, Kgt large, Srg unidentified; Office is
    to a pickup point; Return is the trip back if uncollected.
  fields:
    answer:
      deliveryDumpKgtOfficeBase: roubles | first litre
      deliveryDumpKgtOfficeLiter: roubles | each further litre
      deliveryDumpKgtReturnExpr: roubles | a unit
      deliveryDumpSrgOfficeExpr: roubles | a unit
      deliveryDumpSrgReturnExpr: roubles | a unit
      deliveryDumpSupCourierBase: roubles | first litre
      deliveryDumpSupCourierLiter: roubles | each further litre
      deliveryDumpSupOfficeBase: roubles | first litre
      deliveryDumpSupOfficeLiter: roubles | each further litre
      deliveryDumpSupReturnExpr: roubles | a unit
    correct:
      query.date: {format: date}
