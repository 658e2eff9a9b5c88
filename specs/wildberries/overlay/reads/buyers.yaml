GET /api/v1/new-feedbacks-questions:
  read: {rows: data}
GET /api/v1/questions/count-unanswered:
  read: {rows: data}
GET /api/v1/questions/count:
  read:
    rows: data
    period: {start: query.dateFrom, end: query.dateTo, format: unix}
    hint: Counts answered ones unless isAnswered is false.
GET /api/v1/questions:
  read:
    rows: data.questions
    key: [id]
    paging:
      style: offset
      size: query.take
      max: 10000
      offset: query.skip
      cap: {rows: 10000, by: createdDate, order: query.order, ascending: dateAsc}
    period: {start: query.dateFrom, end: query.dateTo, format: unix}
    parts:
      field: query.isAnswered
      names: {false: {ru: без ответа, en: unanswered}, true: {ru: с ответом, en: answered}}
    defaults: {query.order: dateDesc}
GET /api/v1/question:
  read: {rows: data}
GET /api/v1/feedbacks/count-unanswered:
  read: {rows: data}
GET /api/v1/feedbacks/count:
  read:
    rows: data
    period: {start: query.dateFrom, end: query.dateTo, format: unix}
    defaults: {query.isAnswered: true}
    hint: Counts answered ones, and those with a rating alone, unless isAnswered is false.
GET /api/v1/feedbacks:
  read:
    rows: data.feedbacks
    key: [id]
    paging:
      style: offset
      size: query.take
      max: 5000
      offset: query.skip
      cap: {rows: 199990, by: createdDate, order: query.order, ascending: dateAsc}
    period: {start: query.dateFrom, end: query.dateTo, format: unix}
    parts:
      field: query.isAnswered
      names: {false: {ru: без ответа, en: unanswered}, true: {ru: обработанные, en: answered}}
    defaults: {query.order: dateDesc}
    note: {ru: архив читается отдельно, en: the archive is a separate read}
    hint: >-
      All reviews = this method without isAnswered, plus GET /api/v1/feedbacks/archive, merged by id (they overlap).
GET /api/v1/feedback:
  read: {rows: data}
GET /api/v1/feedbacks/archive:
  read:
    rows: data.feedbacks
    key: [id]
    paging: {style: offset, size: query.take, max: 5000, offset: query.skip}
    note: {ru: только архив, en: the archive only}
    hint: 'All reviews = this method plus GET /api/v1/feedbacks, merged by id (they overlap).'
GET /api/feedbacks/v1/pins:
  read:
    rows: data
    key: [pinId]
    paging: {style: cursor, size: query.limit, max: 500, cursor: {query.next: next}}
    period: {start: query.dateFrom, end: query.dateTo, format: utc}
GET /api/feedbacks/v1/pins/count:
  read: {rows: data}
GET /api/feedbacks/v1/pins/limits:
  read: {rows: data}
GET /api/v1/seller/chats:
  read: {rows: result}
GET /api/v1/seller/events:
  read:
    rows: result.events
    key: [eventID]
    paging: {style: cursor, cursor: {query.next: result.next}}
GET /api/v1/seller/download/{id}:
  read: {file: {name: 'chat-{id}'}}
