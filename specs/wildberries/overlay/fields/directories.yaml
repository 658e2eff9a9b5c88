GET /content/v2/object/parent/all:
  note: Top-level categories; their subjects are in GET /content/v2/object/all.
GET /content/v2/object/all:
  note: A subject is the narrow category that a card belongs to.
  fields:
    request:
      name: part of a subject's name
GET /content/v2/object/charcs/{subjectId}:
  note: What a card of this subject may and must state.
  fields:
    answer:
      charcType: 1 array of strings, 4 number, 0 unused
      maxCount: most values; 0 no limit
      existNamedField: 'true: set through the card''s own field, not in characteristics'
      hasFilter: a key one for buyers
      isVariable: variants in a group differ by it
GET /content/v2/directory/colors:
  note: Allowed values of this card characteristic.
GET /content/v2/directory/kinds:
  note: Allowed values of this card characteristic.
GET /content/v2/directory/countries:
  note: Allowed values of this card characteristic.
GET /content/v2/directory/seasons:
  note: Allowed values of this card characteristic.
GET /content/v2/directory/vat:
  note: Allowed values of this card characteristic.
GET /content/v2/directory/tnved:
  note: Customs (TN VED) codes that fit a subject.
  fields:
    request:
      search: part of a code
    answer:
      isKiz: Chestny Znak marking is mandatory
GET /api/content/v1/brands:
  note: Brands known in a subject, anyone's.
GET /api/content/v2/directory/okpd:
  note: The OKPD2 codes that one subject allows.
  fields:
    request:
      search: first digits, with dots
GET /api/content/v2/directory/okpd/all:
  note: Every OKPD2 code, with what it covers.
  fields:
    request:
      search: first digits, with dots
    correct:
      query.search: {type: string}
GET /api/content/v2/directory/tnved/all:
  note: Every customs code, with what it covers. Those of one subject are GET /content/v2/directory/tnved.
  fields:
    request:
      search: up to 10 first digits
    correct:
      query.search: {type: string}
GET /api/marketplace/v3/fbs/dictionaries/countries/oksm:
  note: Three-digit country codes, for SPOT data and customs declarations.
