POST /v2/businesses/{businessId}/goods-feedback:
  title: {ru: отзывы, en: reviews}
  usage: common
  words: >-
    новые отзывы; отзывы без ответа; что пишут покупатели о товаре; негатив с одной звездой; плохие оценки; на что
    жалуются; отзывы за неделю; product reviews; unanswered feedback

POST /v1/businesses/{businessId}/goods-feedback-advertiser:
  title: {ru: отзывы для рекламодателей, en: reviews for advertisers}
  words: >-
    отзывы о товарах нашего бренда у всех продавцов; кабинет рекламодателя производителя; brand owner's reviews

POST /v2/businesses/{businessId}/goods-feedback/comments:
  title: {ru: комментарии к отзыву, en: comments on a review}
  words: >-
    что мы ответили на отзыв; ветка обсуждения под отзывом; опубликован ли наш ответ на отзыв; replies to a review

POST /v2/businesses/{businessId}/goods-feedback/comments/update:
  title: {ru: ответить на отзыв, en: reply to a review}
  usage: common
  words: >-
    написать ответ на отзыв; поблагодарить за отзыв; извиниться за плохую оценку; исправить наш ответ на отзыв;
    отредактировать комментарий; answer a review; edit a reply

POST /v2/businesses/{businessId}/goods-feedback/comments/delete:
  title: {ru: удалить ответ на отзыв, en: delete a reply to a review}
  words: >-
    убрать наш комментарий под отзывом; стереть ответ; remove a review comment

POST /v2/businesses/{businessId}/goods-feedback/skip-reaction:
  title: {ru: оставить отзывы без ответа, en: leave reviews without a reply}
  words: >-
    пропустить отзыв; отметить отзывы прочитанными; не отвечать на отзывы без текста; пометить обработанными; skip
    reviews; mark as read

POST /v1/businesses/{businessId}/goods-questions:
  title: {ru: вопросы о товарах, en: questions about products}
  usage: common
  words: >-
    что спрашивают покупатели; новые вопросы; вопросы без ответа; неотвеченные вопросы в карточках; customer questions

POST /v1/businesses/{businessId}/goods-questions/answers:
  title: {ru: ответы на вопрос, en: answers to a question}
  words: >-
    что уже ответили на вопрос; наш ответ на вопрос покупателя; комментарии к ответам; existing answers

POST /v1/businesses/{businessId}/goods-questions/update:
  title: {ru: ответить на вопрос, en: answer a question}
  usage: common
  words: >-
    написать ответ на вопрос покупателя; исправить ответ на вопрос; удалить ответ на вопрос; прокомментировать ответ;
    reply to, edit or delete an answer

POST /v2/businesses/{businessId}/chats:
  title: {ru: чаты с покупателями, en: chats with buyers}
  usage: common
  words: >-
    список диалогов; кто ждёт ответа в чате; есть ли новые сообщения; непрочитанные обращения; споры и арбитраж; найти
    чат по заказу; list chats

GET /v2/businesses/{businessId}/chat:
  title: {ru: сведения об одном чате, en: details of one chat}
  words: >-
    статус чата по его номеру; к какому заказу относится чат; chat by id

POST /v2/businesses/{businessId}/chats/history:
  title: {ru: переписка в чате, en: chat history}
  words: >-
    история сообщений; что писал покупатель в чате; прочитать весь диалог; messages of a conversation

GET /v2/businesses/{businessId}/chats/message:
  title: {ru: одно сообщение чата, en: one chat message}
  words: >-
    текст сообщения по его номеру; конкретное сообщение по id; message by id

POST /v2/businesses/{businessId}/chats/new:
  title: {ru: начать чат с покупателем, en: start a chat with a buyer}
  words: >-
    создать чат по заказу или возврату; открыть новый диалог; написать покупателю первым; связаться с клиентом; open a
    chat

POST /v2/businesses/{businessId}/chats/message:
  title: {ru: отправить сообщение в чат, en: send a chat message}
  usage: common
  words: >-
    ответить покупателю в чате; написать клиенту; сообщить покупателю; message the buyer

POST /v2/businesses/{businessId}/chats/file/send:
  title: {ru: отправить файл в чат, en: send a file to a chat}
  words: >-
    прикрепить фото в переписку; скинуть покупателю инструкцию pdf или документ; attach a file
