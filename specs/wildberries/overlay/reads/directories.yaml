GET /content/v2/object/parent/all:
  read:
    rows: data
    stable_s: 86400
GET /content/v2/object/all:
  read:
    rows: data
    key: [subjectID]
    paging: {style: offset, size: query.limit, max: 1000, offset: query.offset}
    stable_s: 86400
GET /content/v2/object/charcs/{subjectId}:
  read:
    rows: data
    stable_s: 86400
GET /content/v2/directory/colors:
  read:
    rows: data
    stable_s: 86400
GET /content/v2/directory/kinds:
  read:
    rows: data
    stable_s: 86400
GET /content/v2/directory/countries:
  read:
    rows: data
    stable_s: 86400
GET /content/v2/directory/seasons:
  read:
    rows: data
    stable_s: 86400
GET /content/v2/directory/vat:
  read:
    rows: data
    stable_s: 86400
GET /content/v2/directory/tnved:
  read:
    rows: data
    stable_s: 86400
GET /api/content/v1/brands:
  read:
    rows: brands
    key: [id]
    paging: {style: cursor, cursor: {query.next: next}, total: total}
    stable_s: 86400
GET /api/content/v2/directory/okpd:
  read:
    rows: data
    stable_s: 86400
GET /api/content/v2/directory/okpd/all:
  read:
    rows: data
    stable_s: 86400
GET /api/content/v2/directory/tnved/all:
  read:
    rows: data
    stable_s: 86400
GET /api/marketplace/v3/fbs/dictionaries/countries/oksm:
  read:
    rows: countries
    stable_s: 86400
