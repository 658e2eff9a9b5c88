POST /v2/businesses/{businessId}/settings:
  note: >-
    With onlyDefaultPrice, shops have no prices of their own. subscriptionLevel MEDIUM raises the limits.

GET /v2/campaigns:
  note: >-
    A campaign is one shop with one delivery model; an Express shop is listed as FBS. Reads skip a shop whose
    apiAvailability is not AVAILABLE.

POST /v1/businesses/{businessId}/orders:
  note: >-
    Covers all shops. Code reads any creation period, both ends included. Test orders come among real ones: pass fake
    false or filter them out. An order to pack is PROCESSING with STARTED.

POST /v2/campaigns/{campaignId}/stats/orders:
  note: >-
    Per-order fees only, so an estimate: profit comes from books.money.

POST /v2/businesses/{businessId}/offer-mappings:
  note: >-
    Archived products come only with archived true, or by their offerIds.

POST /v2/businesses/{businessId}/offer-mappings/update:
  note: >-
    Send offerId and only the fields to change; an empty text or list erases one. An unknown offerId creates a product.
    One error voids the whole request. For an existing product, prices go through POST
    /v2/businesses/{businessId}/offer-prices/updates and attributes through POST
    /v2/businesses/{businessId}/offer-cards/update.

POST /v2/businesses/{businessId}/offer-cards/update:
  note: >-
    Send only the attributes to change, with the product's present categoryId. Repeat a parameterId for several values;
    an empty value clears a text attribute.

POST /v2/businesses/{businessId}/offer-mappings/archive:
  note: >-
    Hides the product in every shop. Refused while the Market holds its stock.

POST /v2/campaigns/{campaignId}/hidden-offers/delete:
  note: >-
    Puts hidden products back on sale; it deletes nothing.

POST /v2/businesses/{businessId}/offer-prices/updates:
  note: >-
    Send offerId and only what changes. Code resends the currency, discountBase and minimumForBestseller; 0 removes
    either of the last two. value is what the product sells for. A shop's own price, where it has one, may still apply
    instead.

POST /v2/campaigns/{campaignId}/offer-prices/updates:
  note: >-
    Only if onlyDefaultPrice is false. Send offerId and only what changes; code resends the rest.

POST /v2/businesses/{businessId}/price-quarantine/confirm:
  note: >-
    Lifts the Market's guard against a wrong price, so offer it only when the owner asks.

POST /v3/businesses/{businessId}/offers/stocks:
  note: >-
    For a cabinet with no warehouse groups. With no partnerWarehouseId, every warehouse is read. FBY stock is in POST
    /v2/campaigns/{campaignId}/offers/stocks.

POST /v3/businesses/{businessId}/offers/stocks/update:
  note: >-
    For a cabinet with no warehouse groups. count is what is available, without reserved units.

POST /v2/campaigns/{campaignId}/offers/stocks:
  note: >-
    For FBY, and for a cabinet with warehouse groups. Every shop of a group shows the same stock, so never add them. The
    Market's returns warehouse may be among the rows.

PUT /v2/campaigns/{campaignId}/offers/stocks:
  note: >-
    Only for a cabinet with warehouse groups. One shop sets its whole group.

POST /v2/businesses/{businessId}/promos/offers:
  note: >-
    AUTO products were enrolled by the Market. maxPromoPrice is the highest price that may join.

POST /v2/businesses/{businessId}/promos/offers/update:
  note: >-
    Takes 4 to 6 hours. Give both price (crossed out) and promoPrice, as whole numbers.

POST /v2/businesses/{businessId}/promos/offers/delete:
  note: >-
    Takes 4 to 6 hours. List the offerIds; deleteAllOffers is not accepted.

POST /v2/businesses/{businessId}/bids/info:
  note: >-
    Only bids set through the API. Those set in the cabinet cannot be read.

PUT /v2/businesses/{businessId}/bids:
  note: >-
    A bid is 50 to 9999, or 0 to stop. Any call switches on the API's own boost campaign, which outranks those made in
    the cabinet.

POST /v2/businesses/{businessId}/goods-feedback/comments/update:
  note: >-
    Without comment.id it posts a new reply; with it, edits that one. No contacts or outside links.

POST /v1/businesses/{businessId}/goods-questions/update:
  note: >-
    To answer: CREATE with parentEntityId of type QUESTION. To edit or delete: UPDATE or DELETE with entityId of type
    ANSWER.

PUT /v2/campaigns/{campaignId}/orders/{orderId}/status:
  note: >-
    Ready to ship is PROCESSING with READY_TO_SHIP. CANCELLED with SHOP_FAILED cancels the order. Neither can be undone.

PUT /v2/campaigns/{campaignId}/orders/{orderId}/boxes:
  note: >-
    Before the order is ready to ship. id is the order item's id. Marking codes go in instances, and are then checked:
    POST /v2/campaigns/{campaignId}/orders/{orderId}/identifiers/status.

POST /v2/campaigns/{campaignId}/first-mile/shipments/{shipmentId}/confirm:
  note: >-
    Possible once availableActions has CONFIRM. The act exists only afterwards.

GET /v2/campaigns/{campaignId}/shipments/reception-transfer-act:
  note: >-
    This GET confirms the next shipment. Prefer POST
    /v2/campaigns/{campaignId}/first-mile/shipments/{shipmentId}/confirm, then read its act.

GET /v2/reports/info/{reportId}:
  note: >-
    Rarely needed: code waits for each report and fetches its file.

POST /v2/reports/united-netting/generate:
  note: >-
    The money ledger; books.money holds it already classified. transactionSum is signed. A paymentStatus that begins
    with Справочно is points and not cash, and one with «не будет» is cancelled. bankSum is the whole transfer, repeated
    on each row: never add it up.

POST /v2/reports/united-marketplace-services/generate:
  note: >-
    Explains the deductions of the payments report: never subtract both. The sheet column names the service.

POST /v2/reports/boost-consolidated/generate:
  note: >-
    The spend is already in the payments report. Without the Medium plan it reaches back 90 days.

POST /v2/reports/shows-sales/generate:
  note: >-
    One request in 10 minutes. Without the Medium plan it reaches back 90 days.
