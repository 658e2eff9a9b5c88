# A list that is asked for by its ids comes whole and takes no paging. `every` repeats a read over the shops that it fits.

POST /v2/businesses/{businessId}/settings:
  read:
    rows: result
    stable_s: 600

GET /v2/campaigns:
  read:
    rows: campaigns
    key: [id]
    paging: {<<: &top_paging {style: cursor, size: query.limit, cursor: {query.pageToken: paging.nextPageToken}}, max: 100}
    stable_s: 600

GET /v2/campaigns/{campaignId}:
  read:
    rows: campaign
    every:
      <<: &shops {id: campaignId, method: GET /v2/campaigns, take: id, note: {ru: по магазинам с включённым API, en: of the shops whose API is on}}
      where: &any_model {apiAvailability: [AVAILABLE]}

GET /v2/campaigns/{campaignId}/settings:
  read:
    rows: settings
    every: {<<: *shops, where: *any_model}
    stable_s: 600

POST /v2/auth/token:
  read:
    rows: result.apiKey

POST /v1/businesses/{businessId}/operations:
  read:
    rows: result.operations
    key: [id]
    ids: {field: body.operationIds, max: 100}

POST /v2/businesses/{businessId}/ratings/quality:
  read:
    rows: result.campaignRatings
    key: [campaignId]
    ids: {field: body.campaignIds, max: 50, all: {method: GET /v2/campaigns, take: id, where: {apiAvailability: [AVAILABLE]}}}

POST /v2/campaigns/{campaignId}/ratings/quality/details:
  read:
    rows: result.affectedOrders
    every: {<<: *shops, where: &dbs_fbs {apiAvailability: [AVAILABLE], placementType: [DBS, FBS]}}

POST /v2/tariffs/calculate:
  read:
    rows: result.offers
    ids: {field: body.offers, max: 200}

GET /v2/regions:
  read:
    rows: regions
    key: [id]
    paging: {<<: *top_paging, max: 20}

GET /v2/regions/{regionId}:
  read:
    rows: region

GET /v2/regions/{regionId}/children:
  read:
    rows: regions.children
    key: [id]
    paging: {<<: *top_paging, max: 50}

POST /v2/regions/countries:
  read:
    rows: countries
    stable_s: 86400

GET /v2/delivery/services:
  read:
    rows: result.deliveryService
    key: [id]
    stable_s: 86400

POST /v2/businesses/{businessId}/offer-mappings:
  read:
    rows: result.offerMappings
    key: [offer.offerId]
    paging: {<<: &paging {style: cursor, size: query.limit, cursor: {query.pageToken: result.paging.nextPageToken}}, max: 100, unless: body.offerIds}
    ids: {field: body.offerIds, max: 100}

POST /v2/businesses/{businessId}/offer-cards:
  read:
    rows: result.offerCards
    key: [offerId]
    paging: {<<: *paging, max: 200, unless: body.offerIds}
    ids: {field: body.offerIds, max: 200}

POST /v2/categories/tree:
  read:
    rows: result.children
    stable_s: 86400

POST /v2/category/{categoryId}/parameters:
  read:
    rows: result.parameters
    key: [id]

POST /v2/categories/max-sale-quantum:
  read:
    rows: results
    key: [id]

POST /v2/campaigns/{campaignId}/offers:
  read:
    rows: result.offers
    key: [offerId]
    paging: {<<: *paging, max: 200, unless: body.offerIds}
    every: {<<: *shops, where: *any_model}
    ids: {field: body.offerIds, max: 200}

GET /v2/campaigns/{campaignId}/hidden-offers:
  read:
    rows: result.hiddenOffers
    key: [offerId]
    paging: {<<: *paging, max: 500}
    every: {<<: *shops, where: &dbs_fbs_fby {apiAvailability: [AVAILABLE], placementType: [DBS, FBS, FBY]}}

POST /v2/campaigns/{campaignId}/stats/skus:
  read:
    rows: result.shopSkus
    key: [shopSku]
    every: {<<: *shops, where: *dbs_fbs_fby}
    ids: {field: body.shopSkus, max: 500}

POST /v2/businesses/{businessId}/offer-prices:
  read:
    rows: result.offers
    key: [offerId]
    paging: {<<: *paging, max: 500, unless: body.offerIds}
    ids: {field: body.offerIds, max: 200}

POST /v2/campaigns/{campaignId}/offer-prices:
  read:
    rows: result.offers
    key: [offerId]
    paging: {<<: *paging, max: 500, unless: body.offerIds}
    every: {<<: *shops, where: *any_model}
    ids: {field: body.offerIds, max: 500}

GET /v2/campaigns/{campaignId}/offer-prices:
  read:
    rows: result.offers
    key: [id]
    paging: {<<: *paging, max: 500}
    every: {<<: *shops, where: *dbs_fbs_fby}

POST /v2/businesses/{businessId}/price-quarantine:
  read:
    rows: result.offers
    key: [offerId]
    paging: {<<: *paging, max: 200, unless: body.offerIds}
    ids: {field: body.offerIds, max: 200}

POST /v2/campaigns/{campaignId}/price-quarantine:
  read:
    rows: result.offers
    key: [offerId]
    paging: {<<: *paging, max: 200, unless: body.offerIds}
    every: {<<: *shops, where: *dbs_fbs_fby}
    ids: {field: body.offerIds, max: 200}

POST /v2/businesses/{businessId}/offers/recommendations:
  read:
    rows: result.offerRecommendations
    key: [offer.offerId]
    paging: {<<: *paging, max: 200, unless: body.offerIds}
    ids: {field: body.offerIds, max: 200}

POST /v2/businesses/{businessId}/promos:
  read:
    rows: result.promos
    key: [id]

POST /v2/businesses/{businessId}/promos/offers:
  read:
    rows: result.offers
    key: [offerId]
    paging: {<<: *paging, max: 500}

POST /v2/businesses/{businessId}/bids/info:
  read:
    rows: result.bids
    key: [sku]
    paging: {<<: *paging, max: 500, unless: body.skus}
    ids: {field: body.skus, max: 500}

POST /v2/businesses/{businessId}/bids/recommendations:
  read:
    rows: result.recommendations
    key: [sku]
    ids: {field: body.skus, max: 1500}

POST /v3/businesses/{businessId}/offers/stocks:
  read:
    rows: result.offers
    key: [offerId]
    paging: {<<: *paging, max: 100, unless: body.offerIds}
    ids: {field: body.offerIds, max: 500}
    every: {id: partnerWarehouseId, place: body.partnerWarehouseId, method: "POST /v3/businesses/{businessId}/warehouses", take: id}

POST /v2/campaigns/{campaignId}/offers/stocks:
  read:
    rows: result.warehouses
    paging: {<<: *paging, max: 100, unless: body.offerIds}
    every: {<<: *shops, where: *any_model}
    ids: {field: body.offerIds, max: 500}

POST /v3/businesses/{businessId}/warehouses:
  read:
    rows: result.warehouses
    key: [id]
    paging: {<<: *paging, max: 30}
    stable_s: 600

POST /v2/businesses/{businessId}/warehouses:
  read:
    rows: result.warehouses
    key: [id]
    paging: {<<: *paging, max: 30}
    stable_s: 600

GET /v2/businesses/{businessId}/warehouses:
  read:
    rows: result.warehouses
    key: [id]

GET /v2/warehouses:
  read:
    rows: result.warehouses
    key: [id]
    stable_s: 86400

POST /v2/campaigns/{campaignId}/supply-requests:
  read:
    rows: result.requests
    key: [id.id]
    paging: {<<: *paging, max: 100}
    every: {<<: *shops, where: &fby_laas {apiAvailability: [AVAILABLE], placementType: [FBY, LAAS]}}
    ids: {field: body.requestIds, max: 100}

POST /v2/campaigns/{campaignId}/supply-requests/items:
  read:
    rows: result.items
    key: [offerId]
    paging: {<<: *paging, max: 500}
    every: {<<: *shops, where: *fby_laas, one: true}

POST /v2/campaigns/{campaignId}/supply-requests/documents:
  read:
    rows: result.documents
    every: {<<: *shops, where: *fby_laas, one: true}

POST /v1/businesses/{businessId}/orders:
  read:
    rows: orders
    key: [orderId]
    paging: {<<: *top_paging, max: 50}
    ids: {field: body.orderIds, max: 50}
    period:
      start: body.dates.creationDateFrom
      end: body.dates.creationDateTo
      end_excluded: true
      max_days: 30
      default_days: 29
      unless: [body.orderIds, body.externalOrderIds, body.dates.shipmentDateFrom, body.dates.shipmentDateTo,
        body.dates.updateDateFrom, body.dates.updateDateTo]

GET /v2/campaigns/{campaignId}/orders:
  read:
    rows: orders
    key: [id]
    paging: {<<: *top_paging, max: 50}
    every: {<<: *shops, where: *any_model}
    note: {ru: без дат — только за 30 дней, en: "with no dates, only the last 30 days"}

GET /v2/campaigns/{campaignId}/orders/{orderId}:
  read:
    rows: order
    every: {<<: *shops, where: *any_model, one: true}

POST /v2/campaigns/{campaignId}/stats/orders:
  read:
    rows: result.orders
    key: [id]
    paging: {<<: *paging, max: 200}
    every: {<<: *shops, where: *dbs_fbs_fby}

POST /v2/campaigns/{campaignId}/orders/{orderId}/identifiers/status:
  read:
    rows: result.items
    key: [id]
    every: {<<: *shops, where: &fbs_laas {apiAvailability: [AVAILABLE], placementType: [FBS, LAAS]}, one: true}

GET /v2/campaigns/{campaignId}/orders/{orderId}/buyer:
  read:
    rows: result
    every: {<<: *shops, where: &dbs {apiAvailability: [AVAILABLE], placementType: [DBS]}, one: true}

POST /v2/campaigns/{campaignId}/orders/{orderId}/business-buyer:
  read:
    rows: result
    every: {<<: *shops, where: *dbs_fbs_fby, one: true}

POST /v2/campaigns/{campaignId}/orders/{orderId}/documents:
  read:
    rows: result
    every: {<<: *shops, where: *dbs_fbs_fby, one: true}

GET /v2/campaigns/{campaignId}/orders/{orderId}/delivery/labels:
  read:
    every: {<<: *shops, where: *dbs_fbs, one: true}
    file: {name: "labels-{orderId}", extension: pdf}

GET /v2/campaigns/{campaignId}/orders/{orderId}/delivery/shipments/{shipmentId}/boxes/{boxId}/label:
  read:
    every: {<<: *shops, where: *dbs_fbs, one: true}
    file: {name: "label-{orderId}-{boxId}", extension: pdf}

GET /v2/campaigns/{campaignId}/orders/{orderId}/delivery/labels/data:
  read:
    rows: result.parcelBoxLabels
    key: [boxId]
    every: {<<: *shops, where: *dbs_fbs, one: true}

POST /v1/campaigns/{campaignId}/orders/update-options:
  read:
    rows: result
    every: {<<: *shops, where: &laas {apiAvailability: [AVAILABLE], placementType: [LAAS]}, one: true}

POST /v1/campaigns/{campaignId}/delivery-options:
  read:
    rows: result.warehousesDeliveryOptions
    every: {<<: *shops, where: *laas}

POST /v1/businesses/{businessId}/logistics-points:
  read:
    rows: result.logisticPoints
    key: [logisticPointId]
    paging: {<<: *paging, max: 500}

PUT /v2/campaigns/{campaignId}/first-mile/shipments:
  read:
    rows: result.shipments
    key: [id]
    paging: {<<: *paging, max: 30}
    every: {<<: *shops, where: &fbs {apiAvailability: [AVAILABLE], placementType: [FBS]}}
    period: {start: body.dateFrom, end: body.dateTo, default_days_ahead: 7}

GET /v2/campaigns/{campaignId}/first-mile/shipments/{shipmentId}:
  read:
    rows: result
    every: {<<: *shops, where: *fbs, one: true}

GET /v2/campaigns/{campaignId}/first-mile/shipments/{shipmentId}/orders/info:
  read:
    rows: result
    every: {<<: *shops, where: *fbs, one: true}

GET /v2/campaigns/{campaignId}/first-mile/shipments/{shipmentId}/act:
  read:
    every: {<<: *shops, where: *fbs, one: true}
    file: {name: "act-{shipmentId}", extension: pdf}

GET /v2/campaigns/{campaignId}/first-mile/shipments/{shipmentId}/inbound-act:
  read:
    every: {<<: *shops, where: *fbs, one: true}
    file: {name: "inbound-act-{shipmentId}", extension: pdf}

GET /v2/campaigns/{campaignId}/first-mile/shipments/{shipmentId}/discrepancy-act:
  read:
    every: {<<: *shops, where: *fbs, one: true}
    file: {name: "discrepancy-act-{shipmentId}", extension: xlsx}

GET /v2/campaigns/{campaignId}/first-mile/shipments/{shipmentId}/transportation-waybill:
  read:
    every: {<<: *shops, where: *fbs, one: true}
    file: {name: "transportation-waybill-{shipmentId}", extension: xlsx}

GET /v2/campaigns/{campaignId}/first-mile/shipments/{shipmentId}/pallet/labels:
  read:
    every: {<<: *shops, where: *fbs, one: true}
    file: {name: "pallet-labels-{shipmentId}", extension: pdf}

GET /v2/campaigns/{campaignId}/returns:
  read:
    rows: result.returns
    key: [id]
    paging: {<<: *paging, max: 100}
    every: {<<: *shops, where: *any_model}

GET /v2/campaigns/{campaignId}/orders/{orderId}/returns/{returnId}:
  read:
    rows: result
    every: {<<: *shops, where: *any_model, one: true}

POST /v1/businesses/{businessId}/returns/decisions:
  read:
    rows: result.availableDecisions
    every: {<<: *shops, where: *dbs_fbs_fby, place: body.campaignId, one: true}

GET /v2/campaigns/{campaignId}/orders/{orderId}/returns/{returnId}/application:
  read:
    every: {<<: *shops, where: *dbs_fbs_fby, one: true}
    file: {name: "return-{returnId}", extension: pdf}

GET /v2/campaigns/{campaignId}/orders/{orderId}/returns/{returnId}/decision/{itemId}/image/{imageHash}:
  read:
    every: {<<: *shops, where: *dbs_fbs_fby, one: true}
    file: {name: "return-{returnId}-{itemId}"}

POST /v1/campaigns/{campaignId}/return-delivery-options:
  read:
    rows: result.pickupDelivery
    every: {<<: *shops, where: *laas}

POST /v2/businesses/{businessId}/goods-feedback:
  read:
    rows: result.feedbacks
    key: [feedbackId]
    paging: {<<: *paging, max: 50}
    ids: {field: body.feedbackIds, max: 50}
    period: {start: body.dateTimeFrom, end: body.dateTimeTo, format: utc, max_days: 180, default_days: 179, unless: [body.feedbackIds]}

POST /v2/businesses/{businessId}/goods-feedback/comments:
  read:
    rows: result.comments
    key: [id]
    paging: {<<: *paging, max: 50}
    ids: {field: body.commentIds, max: 50}

POST /v1/businesses/{businessId}/goods-questions:
  read:
    rows: result.questions
    key: [questionIdentifiers.id]
    paging: {<<: *paging, max: 50}
    ids: {field: body.questionIds, max: 50}
    period: {start: body.dateFrom, end: body.dateTo, default_days: 27, max_days: 28, unless: [body.questionIds]}

POST /v1/businesses/{businessId}/goods-questions/answers:
  read:
    rows: result.answers
    key: [id]
    paging: {<<: *paging, max: 50}
    ids: {field: body.answerIds, max: 50}

POST /v2/businesses/{businessId}/chats:
  read:
    rows: result.chats
    key: [chatId]
    paging: {<<: *paging, max: 20}

GET /v2/businesses/{businessId}/chat:
  read:
    rows: result

POST /v2/businesses/{businessId}/chats/history:
  read:
    rows: result.messages
    key: [messageId]
    paging: {<<: *paging, max: 100}

GET /v2/businesses/{businessId}/chats/message:
  read:
    rows: result

GET /v2/campaigns/{campaignId}/outlets:
  read:
    rows: outlets
    key: [id]
    paging: {<<: *top_paging, max: 50}
    every: {<<: *shops, where: *dbs}

GET /v2/campaigns/{campaignId}/outlets/{outletId}:
  read:
    rows: outlet
    every: {<<: *shops, where: *dbs, one: true}

GET /v2/campaigns/{campaignId}/outlets/licenses:
  read:
    rows: result.licenses
    every: {<<: *shops, where: *dbs}

POST /v1/businesses/{businessId}/goods-feedback-advertiser:
  read:
    rows: result.feedbacks
    key: [feedbackId]
    paging: {<<: *paging, max: 50}
    ids: {field: body.feedbackIds, max: 50}
    period: {start: body.dateTimeFrom, end: body.dateTimeTo, format: utc, max_days: 180, default_days: 179, unless: [body.feedbackIds]}
