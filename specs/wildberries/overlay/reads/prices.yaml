GET /api/v2/history/tasks:
  read: {rows: data}
GET /api/v2/history/goods/task:
  read:
    rows: data.historyGoods
    paging: {style: offset, size: query.limit, max: 1000, offset: query.offset}
GET /api/v2/buffer/tasks:
  read: {rows: data}
GET /api/v2/buffer/goods/task:
  read:
    rows: data.bufferGoods
    paging: {style: offset, size: query.limit, max: 1000, offset: query.offset}
GET /api/v2/list/goods/filter:
  read:
    rows: data.listGoods
    key: [nmID]
    paging: {style: offset, size: query.limit, max: 1000, offset: query.offset, one: query.filterNmID}
POST /api/v2/list/goods/filter:
  read:
    rows: data.listGoods
    ids: {field: body.nmList, max: 1000, each: true}
GET /api/v2/list/goods/size/nm:
  read:
    rows: data.listGoods
    key: [sizeID]
    hint: One product a call. GET /api/v2/list/goods/filter has the sizes of every product.
    paging: {style: offset, size: query.limit, max: 1000, offset: query.offset}
GET /api/v2/quarantine/goods:
  read:
    rows: data.quarantineGoods
    paging: {style: offset, size: query.limit, max: 1000, offset: query.offset}
