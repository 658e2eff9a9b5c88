GET /api/v1/tariffs/commission:
  read:
    rows: report
    stable_s: 3600
GET /api/tariffs/v1/acceptance/coefficients:
  read: {}
GET /api/v1/tariffs/box:
  read:
    rows: response.data.warehouseList
    stable_s: 3600
GET /api/v1/tariffs/pallet:
  read:
    rows: response.data.warehouseList
    stable_s: 3600
GET /api/v1/tariffs/return:
  read:
    rows: response.data.warehouseList
    stable_s: 3600
