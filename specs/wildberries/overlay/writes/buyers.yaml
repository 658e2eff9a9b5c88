POST /api/v1/feedbacks/answer:
  write: &reply
    about: {review: id}
    before: {lookup: reviews}
    fields:
      text: {read: answer.text}
    merge: reply
    flags:
      - public
      - code: second_reply
        when: {live.answer.text: filled}
        ru: На отзыв уже есть ответ, и второй WB может не принять
        en: The review has a reply already, and WB may not take another
    lag_s: 5

PATCH /api/v1/feedbacks/answer:
  write:
    <<: *reply
    refusals:
      - unless: {live.answer.editable: [true]}
        ru: ответа ещё нет или исправить его уже нельзя
        en: there is no reply yet (use POST), or it can no longer be edited
    flags:
      - public
      - &one_edit {code: one_edit, ru: Исправить ответ можно только один раз, en: A reply can be edited only once}

PATCH /api/v1/questions:
  write:
    about: {question: id}
    before: {lookup: questions}
    fields:
      text: {sent: answer.text, read: answer.text}
      state: {read: state}
      wasViewed: {read: wasViewed}
    merge: question
    flags:
      - {code: public, when: {state: [wbRu]}}
      - {<<: *one_edit, when: {state: given, live.answer.text: filled}}
      - {code: rejects_question, when: {state: [none]}, ru: Вопрос будет отклонён и не появится на сайте, en: The question will be rejected and never shown}
    lag_s: 5

POST /api/v1/feedbacks/order/return:
  write:
    about: {review: feedbackId}
    before: {lookup: reviews}
    fields:
      returnRequested: {to: true}
    proof: [returnProductOrdersDate]
    refusals:
      - unless: {live.isAbleReturnProductOrders: [true]}
        ru: по этому отзыву возврат запросить нельзя
        en: a return cannot be asked for on this review (isAbleReturnProductOrders is false)
    lag_s: 5

POST /api/feedbacks/v1/pins:
  write:
    rows: "[]"
    batch: [500]
    about: {review: feedbackId, place: pinOn}
    before: {lookup: pins_by_review, absent: ok}
    fields:
      pinned: {read: exists, to: true}
    gives_read: pinId
    flags:
      - {code: paid_pin, when: {pinMethod: [tariff]}, ru: Закрепление по тарифной опции платное, en: Pinning by the tariff option is paid for}
    refused: {rows: data, by: {feedbackId: feedbackId, pinOn: pinOn}, when: {isErrors: [true]}, reason: errors.title}
    lag_s: 5
    undo: [{call: DELETE /api/feedbacks/v1/pins, fields: {pinId: $made}}]

DELETE /api/feedbacks/v1/pins:
  write:
    rows: "[]"
    item: pinId
    batch: [500]
    about: {pin: pinId}
    before: {lookup: pins}
    fields:
      pinned: {read: exists, to: false}
    lag_s: 5
    undo: [{call: POST /api/feedbacks/v1/pins, fields: {feedbackId: $live.feedbackId, pinOn: $live.pinOn, pinMethod: $live.pinMethod}}]

POST /api/v1/seller/message:
  write:
    about: {chat: replySign}
    files: {field: file, each_mb: 5, total_mb: 30, types: [image/jpeg, image/png, application/pdf]}
    flags:
      - {code: message_to_buyer, ru: Сообщение прочитает покупатель, en: The buyer will read this message}
    refused: {rows: errors, by: {}, reason: ""}

PATCH /api/v1/claim:
  write:
    about: {claim: id}
    before: {lookup: claims}
    fields:
      action: {}
    proof: [status, status_ex]
    refusals:
      - unless: {action: live.actions}
        ru: такое решение по этой заявке недоступно
        en: the action is not among the claim's own `actions`
      - when: {action: [rejectcustom]}
        unless: {comment: filled}
        ru: для отказа нужен комментарий
        en: rejectcustom needs a `comment` of 10 to 1,000 characters
    flags:
      - {code: money, amount: live.price, when: {action: [approve1, approve2, autorefund1, approvecc1]}}
      - {code: buyer_keeps_goods, when: {action: [autorefund1]}, ru: Покупатель получит деньги и оставит товар себе, en: The buyer gets the money and keeps the goods}
      - {code: comment_to_buyer, when: {comment: filled}, ru: Комментарий прочитает покупатель, en: The buyer will read the comment}
    lag_s: 5
