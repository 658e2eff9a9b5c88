GET /api/v1/new-feedbacks-questions:
  note: About unseen ones, not unanswered ones.
GET /api/v1/questions/count-unanswered:
  note: A count only, in all and for today.
GET /api/v1/feedbacks/count-unanswered:
  note: A count only, in all and for today.
GET /api/v1/questions/count:
  note: A count only.
GET /api/v1/feedbacks/count:
  note: A count only.
GET /api/v1/questions:
  note: Buyers' questions on cards, with the seller's answers.
  fields:
    request:
      order: dateAsc or dateDesc
PATCH /api/v1/questions:
  note: Answers (state wbRu, public), REJECTS the question (state none) or only marks it seen (wasViewed). An answer
    can be edited once, within 60 days.
  fields:
    correct:
      body.state: {enum: [wbRu, none]}
GET /api/v1/question:
  note: One question.
  fields:
    answer:
      data.text: text |
      data.state: suppliersPortalSynch new, wbRu answered and published, none rejected by the seller
GET /api/v1/feedbacks:
  note: A review's words are in text, pros and cons; any may be empty.
POST /api/v1/feedbacks/answer:
  note: A public reply that cannot be deleted. WB does not check the id, so take it from a read.
  fields:
    correct:
      body.text: {minLength: 2, maxLength: 5000}
PATCH /api/v1/feedbacks/answer:
  note: A reply can be edited once, within 60 days.
  fields:
    correct:
      body.text: {minLength: 2, maxLength: 5000}
POST /api/v1/feedbacks/order/return:
  note: Only for a review with isAbleReturnProductOrders.
  fields:
    require: [body.feedbackId]
GET /api/v1/feedback:
  note: One review.
  fields:
    answer:
      data.text: text |
      data.state: none unprocessed, wbRu processed
GET /api/v1/feedbacks/archive:
  note: Reviews that were answered, went 30 days unanswered, or have no text or photo. No date filter.
GET /api/feedbacks/v1/pins:
  note: Pinned reviews, and those that WB unpinned itself.
  fields:
    answer:
      unpinnedCause: sysTariffUnpinned plan ended, sysLimitReached total limit, sysNoratingUnpinned review left the
        rating, sysAdditionalSlot the card's limit
    correct:
      query.feedbackId: {type: string}
POST /api/feedbacks/v1/pins:
  note: Needs Jam or the pinning tariff option.
DELETE /api/feedbacks/v1/pins:
  note: The body is an array of pinId from GET on this path.
GET /api/feedbacks/v1/pins/count:
  note: A count only.
  fields:
    correct:
      query.feedbackId: {type: string}
GET /api/feedbacks/v1/pins/limits:
  note: How many more reviews can be pinned.
  fields:
    answer:
      perUnitLimit: for one card or group
GET /api/v1/seller/chats:
  note: One row a chat, with its last message. All messages are in GET /api/v1/seller/events.
GET /api/v1/seller/events:
  note: Every message of every chat.
  fields:
    answer:
      addTime: UTC |
      sender: client, seller or wb
      replySign: only on a chat's first event
      downloadID: for GET /api/v1/seller/download/{id}
      files.name: personal |
      files.size: bytes |
POST /api/v1/seller/message:
  note: Reaches the buyer at once and cannot be recalled.
  fields:
    request:
      replySign: from GET /api/v1/seller/chats
      file: JPEG, PNG or PDF; 5 MB each, 30 MB in all
    correct:
      body.message: {maxLength: 1000}
GET /api/v1/seller/download/{id}:
  note: The id is an attachment's downloadID. Refused with HTTP 451 if it failed moderation.
