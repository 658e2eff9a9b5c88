POST /content/v2/cards/update:
  write:
    rows: "[]"
    batch: [3000]
    max_bytes: 10000000
    about: {product: nmID}
    before: {lookup: cards}
    whole:
      read_only: [
        imtID, nmUUID, subjectID, subjectName, needKiz, photos, video, tags, createdAt, updatedAt, trashedAt, trashed,
        dimensions.isValid, characteristics.name, documents.overallVerdict, documents.items.verdict, documents.items.createdAt,
      ]
      lists: {characteristics: [id], sizes: [chrtID, techSize]}
      labels: {items: documents}
    merge: card
    partial: true
    refusals:
      # The trash list has no title, brand or description, so a merge from it would wipe them.
      - when: {live.trashed: [true]}
        ru: карточка в корзине, сначала верните её оттуда
        en: the card is in the trash; restore it first, and edit it in a later pack
    flags:
      - {code: public, when: {title: given}}
      - {code: public, when: {description: given}}
      - code: replaces_documents
        when: {documents.items: given}
        ru: Останутся только перечисленные документы, и WB заново проверит карточку, это до 3 дней
        en: Only the listed documents stay, and WB checks the card again, which takes up to 3 days
      - code: erases_documents
        when: {documents.excludeDocuments: [true], live.documents.items.id: filled}
        ru: WB сотрёт все документы карточки, и откат их не вернёт
        en: WB will erase all the card's documents, and undo will not bring them back
      - code: sizes_stay
        when: {sizes: given}
        ru: Добавленные размеры и баркоды не удалить, а новый размер без цены получит цену 0
        en: Added sizes and barcodes cannot be removed, and a new size with no price costs 0
    hooks_use: [card_errors, vendorCode, batchUUID, updatedAt, errors, skus, number, startDate, endDate, subject_fields, charcID]
    lag_s: 1800
    undo: [same]

POST /content/v2/cards/upload:
  write: &new_card
    rows: "[].variants[]"
    batch: [100, 30]
    together: true
    about: {new_product: vendorCode}
    before: {lookup: cards_by_vendor_code, absent: expected}
    proof: [exists]
    gives_read: nmID
    flags: [public]
    labels: {characteristics: new_characteristics}
    hooks_use: [
      card_errors, batchUUID, updatedAt, errors, cards_by_group, subject_fields, subjectName, charcID, charcType, required,
      existNamedField,
    ]
    lag_s: 1800
    undo: [{call: POST /content/v2/cards/delete/trash, fields: {nmID: $made}}]
    undo_note: {ru: Созданную карточку можно только убрать в корзину, en: A card that was made can only be moved to the trash}

POST /content/v2/cards/upload/add:
  write: {<<: *new_card, rows: "cardsToAdd[]", batch: [29], together: false}

POST /content/v2/cards/moveNm:
  write:
    rows: nmIDs[]
    item: nmID
    batch: [30]
    together: true
    about: {product: nmID}
    before: {lookup: cards}
    fields:
      imtID: {sent: targetIMT, read: imtID, to: new, check: false}
    proof: [imtID]
    flags:
      - code: new_group
        unless: {targetIMT: given}
        ru: Карточки одного запроса попадут в одну новую склейку
        en: The cards of one request go into one new group together
    lag_s: 1800
    undo: [same]
    undo_note: {ru: Вернуть карточку можно только в ещё существующую склейку, en: A card can go back only to a group that still exists}

POST /content/v2/cards/delete/trash:
  write:
    rows: nmIDs[]
    item: nmID
    batch: [1000]
    about: {product: nmID}
    before: {lookup: cards}
    fields:
      trashed: {read: trashed, default: false, to: true}
    flags:
      - code: to_trash
        ru: Карточка выйдет из склейки и будет продаваться, пока есть остаток; без остатка WB сотрёт её через 30 дней
        en: The card leaves its group and sells while stock lasts; with none, WB erases it after 30 days
    lag_s: 1800
    undo: [{call: POST /content/v2/cards/recover}]
    undo_note: {ru: Карточка из корзины не вернётся в прежнюю склейку, en: A restored card does not rejoin its old group}

POST /content/v2/cards/recover:
  write:
    rows: nmIDs[]
    item: nmID
    batch: [1000]
    about: {product: nmID}
    before: {lookup: cards}
    fields:
      trashed: {read: trashed, default: false, to: false}
    lag_s: 1800
    undo: [{call: POST /content/v2/cards/delete/trash}]

POST /content/v2/barcodes:
  write: {gives: data, harmless: true}

POST /content/v3/media/file:
  write:
    about: {product: X-Nm-Id, photo: X-Photo-Number}
    before: {lookup: cards, by: [X-Nm-Id]}
    fields:
      uploadfile: {read: photos.big, check: false}
    files: {field: uploadfile, each_mb: 50, total_mb: 50}
    flags: [public]

POST /content/v3/media/save:
  write:
    about: {product: nmId}
    before: {lookup: cards}
    fields:
      data: {read: photos.big, default: [], check: false}
    proof: [photos.big, video]
    merge: media
    flags:
      - public
      - {code: replaces_media, ru: Все нынешние фото и видео будут заменены, en: Every current photo and the video will be replaced}
    lag_s: 1800

POST /content/v2/tag:
  write:
    before: {lookup: tags_by_name, by: [name], absent: expected}
    proof: [exists]
    gives_read: id
    lag_s: 5
    undo: [{call: "DELETE /content/v2/tag/{id}", fields: {id: $made}}]

PATCH /content/v2/tag/{id}:
  write:
    about: {tag: id}
    before: {lookup: tags}
    whole: {read_only: [id]}
    merge: tag
    partial: true
    undo: [same]

DELETE /content/v2/tag/{id}:
  write:
    about: {tag: id}
    before: {lookup: tags}
    fields:
      exists: {read: exists, to: false}

POST /content/v2/tag/nomenclature/link:
  write:
    about: {product: nmID}
    before: {lookup: cards}
    fields:
      tagsIDs: {read: tags.id, default: []}
    merge: card tags
    flags: [replaces]
    lag_s: 1800
    undo: [same]

POST /api/content/v1/recommendations/set:
  write:
    rows: recList[]
    batch: [5000]
    about: {product: nmId}
    before: {lookup: recommendations, absent: ok}
    fields:
      recommendations: {sent: recommendations.recomNm, read: recomNms, default: []}
    flags:
      - {code: replaces, when: {replace: [true]}}
      - {code: replaces, when: {recommendations: empty}}
    refused: {rows: errors, by: {mainNm: nmId}, reason: message}
    hooks_use: [isError]
    lag_s: 1800
    undo: [{fields: {replace: true, recommendations: {each: $before.recommendations, as: recomNm}}}]
