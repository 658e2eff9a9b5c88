# The documents give each one's last day; here is what replaces it.
announced:
  GET /v2/campaigns/{campaignId}/orders: POST /v1/businesses/{businessId}/orders
  GET /v2/campaigns/{campaignId}/orders/{orderId}: POST /v1/businesses/{businessId}/orders with orderIds
  GET /v2/campaigns/{campaignId}/offer-prices: POST /v2/campaigns/{campaignId}/offer-prices
  GET /v2/businesses/{businessId}/warehouses: POST /v2/businesses/{businessId}/warehouses
  PUT /v2/campaigns/{campaignId}/orders/{orderId}/delivery/shipments/{shipmentId}/boxes: PUT /v2/campaigns/{campaignId}/orders/{orderId}/boxes
  POST /v2/campaigns/{campaignId}/orders/{orderId}/returns/{returnId}/decision: POST /v2/campaigns/{campaignId}/orders/{orderId}/returns/{returnId}/decision/submit
  POST /v2/campaigns/{campaignId}/warehouse/status: POST /v3/businesses/{businessId}/warehouse/models/status
  POST /v2/categories/max-sale-quantum:
