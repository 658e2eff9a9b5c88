GET /content/v2/tags:
  note: The seller's private labels for grouping cards.
POST /content/v2/tag:
  note: A shop has 15 tags at most.
  fields:
    request:
      color: D1CFD7 grey, FEE0E0 red, ECDAFF purple, E4EAFF blue, DEF1DD green, FFECC7 yellow
    require: [body.name]
    correct:
      body.name: {maxLength: 15}
PATCH /content/v2/tag/{id}:
  note: Sets a tag's name and colour.
  fields:
    request:
      color: D1CFD7 grey, FEE0E0 red, ECDAFF purple, E4EAFF blue, DEF1DD green, FFECC7 yellow
    correct:
      body.name: {maxLength: 15}
DELETE /content/v2/tag/{id}:
  note: Deletes the tag itself; to take it off one card use POST /content/v2/tag/nomenclature/link.
POST /content/v2/tag/nomenclature/link:
  note: 'Replaces the card''s tags: include those to keep; [] clears them.'
  fields:
    require: [body.nmID, body.tagsIDs]
    correct:
      body.tagsIDs: {maxItems: 15}
POST /content/v2/get/cards/list:
  note: 'Has no prices or stock. There is no filter by a list of ids: read all and filter in SQL.'
  fields:
    request:
      withPhoto: -1 or 0 any, 1 with a photo, 2 without
      textSearch: a vendorCode, nmID or barcode
      objectIDs: subject ids
      ascending: by updatedAt
POST /content/v2/cards/error/list:
  note: Why cards failed to be created or edited. An entry stays until a corrected card is sent.
  fields:
    answer:
      errors: messages by vendorCode
POST /content/v2/cards/update:
  note: Cannot change photos, video, tags, prices or existing barcodes. Takes up to 30 min; failures show in POST
    /content/v2/cards/error/list. Documents stay as they are unless `documents` is given.
  fields:
    request:
      description: 1,000 to 5,000 characters at most, by subject; usually 2,000
      chrtID: required for an existing size, left out for a new one
      sizes.price: roubles | only for a new size, which otherwise costs 0
    correct:
      body: {maxItems: 3000}
      body.title: {maxLength: 60}
      body.description: {maxLength: 5000}
POST /content/v2/cards/moveNm:
  note: 'With targetIMT, merges cards of one subject into that group (30 at most). Without it the cards form ONE new
    group: split one card a call.'
  fields:
    correct:
      body.nmIDs: {maxItems: 30}
POST /content/v2/cards/delete/trash:
  note: A trashed card keeps selling while it has stock, leaves its group, and is erased after 30 days without stock.
  fields:
    require: [body.nmIDs]
    correct:
      body.nmIDs: {minItems: 1, maxItems: 1000}
POST /content/v2/cards/recover:
  note: A restored card does not rejoin its old group.
  fields:
    require: [body.nmIDs]
    correct:
      body.nmIDs: {minItems: 1, maxItems: 1000}
POST /content/v2/get/cards/trash:
  note: Trashed cards, which the main card list leaves out.
  fields:
    request:
      textSearch: a vendorCode, nmID or barcode
GET /content/v2/cards/limits:
  note: Cards that may still be made = freeLimits + paidLimits - existing cards, trashed ones included.
POST /content/v2/barcodes:
  note: Issues unused barcodes; touches no card.
  fields:
    require: [body.count]
    correct:
      body.count: {minimum: 1, maximum: 5000}
POST /content/v2/cards/upload:
  note: First get the subject's characteristics from GET /content/v2/object/charcs/{subjectId}. No nmID comes back;
    stock and prices can be set up to 30 min later.
  fields:
    request:
      variants: merged into one group; give one for a lone card
      skus: barcodes; made by WB if left out
    correct:
      body: {maxItems: 100}
      body.variants: {maxItems: 30}
POST /content/v2/cards/upload/add:
  note: Creates cards inside an existing group, which holds 30 at most.
  fields:
    request:
      skus: barcodes; made by WB if left out
    require: [body.imtID, body.cardsToAdd]
    correct:
      body.cardsToAdd: {maxItems: 29}
POST /content/v3/media/file:
  note: One image (JPG, PNG, BMP, GIF, WebP; 700x900 or more; 32 MB; 30 a card) or the one video (MOV, MP4; 50 MB).
  fields:
    request:
      X-Nm-Id: nmID
      X-Photo-Number: position from 1; above the present count to append; 1 for a video
    require: [body.uploadfile]
POST /content/v3/media/save:
  note: 'REPLACES all photos and video: include the present links to keep them. If one file is unfit, none is loaded,
    with no error.'
  fields:
    request:
      data: 'direct public links in display order: up to 30 images (700x900 or more) and 1 video'
    require: [body.nmId, body.data]
    correct:
      body.data: {maxItems: 31}
POST /api/content/v1/recommendations/list:
  note: The products that the seller recommends on each card.
  fields:
    request:
      search: a whole nmId or part of a vendorCode
    answer:
      recomNms: recommended nmIds
POST /api/content/v1/recommendations/set:
  note: Appends, unless `replace` is true. An empty `recommendations` clears the card's list.
  fields:
    request:
      sort: position 1 to 20; 0 keeps the order given
    require: [body.recList.nmId, body.recList.recommendations, body.recList.recommendations.recomNm]
