POST /v2/review/list:
  title: {ru: отзывы, en: reviews}
  usage: common
  words: >-
    новые отзывы без ответа; что пишут покупатели; негатив и плохие оценки; жалобы на товар; последние отзывы;
    customer feedback
POST /v2/review/info:
  title: {ru: один отзыв с фото и видео, en: one review with its media}
  words: подробности отзыва по id; открыть отзыв целиком
POST /v2/review/count:
  title: {ru: число отзывов по статусам, en: review counts}
  words: сколько отзывов необработанных; счётчик отзывов
POST /v2/review/change-status:
  title: {ru: изменить статус отзывов, en: change review status}
  words: пометить отзывы обработанными; отметить просмотренными
POST /v1/review/comment/create:
  title: {ru: ответить на отзыв, en: reply to a review}
  usage: common
  words: написать комментарий к отзыву; поблагодарить покупателя; извиниться за брак; отработать негатив
POST /v1/review/comment/list:
  title: {ru: ответы на отзыв, en: comments on a review}
  words: что мы ответили на отзыв; комментарии под отзывом
POST /v2/review/comment/delete:
  title: {ru: удалить ответ на отзыв, en: delete a reply to a review}
  words: убрать свой комментарий под отзывом
POST /v1/question/list:
  title: {ru: вопросы покупателей, en: buyers' questions}
  usage: common
  words: что спрашивают о товарах; новые вопросы без ответа
POST /v1/question/info:
  title: {ru: один вопрос, en: one question}
  words: подробности вопроса по id; открыть вопрос целиком
POST /v1/question/count:
  title: {ru: число вопросов по статусам, en: question counts}
  words: сколько вопросов необработанных; счётчик вопросов
POST /v1/question/change-status:
  title: {ru: изменить статус вопросов, en: change question status}
  words: пометить вопросы обработанными; отметить просмотренными
POST /v1/question/top-sku:
  title: {ru: товары с наибольшим числом вопросов, en: products with most questions}
  words: о каких товарах чаще всего спрашивают
POST /v1/question/answer/create:
  title: {ru: ответить на вопрос, en: answer a question}
  usage: common
  words: написать ответ покупателю на вопрос о товаре
POST /v1/question/answer/list:
  title: {ru: ответы на вопрос, en: answers to a question}
  words: что мы ответили на вопрос
POST /v1/question/answer/delete:
  title: {ru: удалить ответ на вопрос, en: delete an answer to a question}
  words: убрать ошибочный ответ
POST /v3/chat/list:
  title: {ru: чаты, en: chats}
  usage: common
  words: непрочитанные сообщения; кто нам написал; диалоги с покупателями и поддержкой
POST /v3/chat/history:
  title: {ru: история чата, en: chat history}
  words: переписка с покупателем; что написал клиент в диалоге; прочитать сообщения
POST /v1/chat/send/message:
  title: {ru: отправить сообщение в чат, en: send a chat message}
  usage: common
  words: написать покупателю; ответить клиенту в переписке
POST /v1/chat/send/file:
  title: {ru: отправить файл в чат, en: send a file to a chat}
  words: скинуть покупателю фото или инструкцию
POST /v1/chat/start:
  title: {ru: начать чат с покупателем, en: start a chat with a buyer}
  words: создать новый диалог по заказу; связаться с клиентом первым
POST /v2/chat/read:
  title: {ru: отметить чат прочитанным, en: mark a chat as read}
  words: пометить сообщения как прочитанные
