GET /content/v2/tags:
  read: {rows: data}
POST /content/v2/get/cards/list:
  read:
    rows: cards
    key: [nmID]
    paging:
      style: cursor
      size: body.settings.cursor.limit
      max: 100
      cursor: {body.settings.cursor.updatedAt: cursor.updatedAt, body.settings.cursor.nmID: cursor.nmID}
    # Oldest first, so that a card edited during the read moves ahead of the cursor and not behind it.
    defaults: {body.settings.filter.withPhoto: -1, body.settings.sort.ascending: true}
    reuse_s: 300
    hint: 'Cards in the trash are not here: POST /content/v2/get/cards/trash.'
POST /content/v2/cards/error/list:
  read:
    rows: data.items
    key: [batchUUID]
    paging:
      style: cursor
      size: body.cursor.limit
      max: 100
      cursor: {body.cursor.updatedAt: data.cursor.updatedAt, body.cursor.batchUUID: data.cursor.batchUUID}
      more: data.cursor.next
POST /content/v2/get/cards/trash:
  read:
    rows: cards
    key: [nmID]
    paging:
      style: cursor
      size: body.settings.cursor.limit
      max: 100
      cursor: {body.settings.cursor.trashedAt: cursor.trashedAt, body.settings.cursor.nmID: cursor.nmID}
GET /content/v2/cards/limits:
  read: {rows: data}
POST /api/content/v1/recommendations/list:
  read:
    rows: data
    key: [nmId]
    paging: {style: cursor, size: body.limit, max: 5000, cursor: {body.next: next}, first: 0}
