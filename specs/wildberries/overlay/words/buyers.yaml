"GET /api/v1/new-feedbacks-questions":
  title: {ru: признаки новых отзывов и вопросов, en: unseen reviews and questions}
  words: >-
    есть ли непросмотренные отзывы или вопросы; появилось ли что-то новое от покупателей; есть непрочитанные отзывы и
    вопросы; any new reviews or questions

"GET /api/v1/questions/count-unanswered":
  title: {ru: итоги по вопросам без ответа, en: count of unanswered questions}
  words: >-
    сколько вопросов без ответа; число неотвеченных вопросов сегодня; много ли вопросов висит; how many questions await
    an answer

"GET /api/v1/questions/count":
  title: {ru: итоги по числу вопросов, en: count of questions}
  words: >-
    сколько вопросов задали за период; количество вопросов за месяц или неделю; how many questions

"GET /api/v1/questions":
  title: {ru: вопросы покупателей, en: buyers' questions}
  usage: common
  words: >-
    что спрашивают о товаре; вопросы без ответа; чем интересуются клиенты; последние вопросы по артикулу; частые
    вопросы; list customer questions; на какие вопросы надо ответить; что уточняют перед покупкой; новые вопросы;
    неотвеченные вопросы; what are shoppers asking

"PATCH /api/v1/questions":
  title: {ru: ответить на вопрос, en: answer a question}
  usage: common
  words: >-
    написать ответ на вопрос покупателя; отклонить вопрос; исправить ответ на вопрос; отметить вопрос просмотренным;
    покупатель спрашивает ответь ему; reply to a question; respond to the shopper who asked

"GET /api/v1/question":
  title: {ru: сведения о вопросе, en: one question}
  words: >-
    вопрос по id; открыть один конкретный вопрос; текст этого вопроса по номеру; question by id

"GET /api/v1/feedbacks/count-unanswered":
  title: {ru: итоги по отзывам без ответа, en: count of unanswered reviews}
  words: >-
    сколько отзывов без ответа; число необработанных отзывов сегодня; много ли отзывов висит; how many reviews await an
    answer; много ли осталось неотработанных отзывов; на сколько отзывов не ответили

"GET /api/v1/feedbacks/count":
  title: {ru: итоги по числу отзывов, en: count of reviews}
  words: >-
    сколько отзывов оставили за период; количество отзывов за месяц или неделю; how many reviews; стало ли отзывов
    больше; сколько всего отзывов

"GET /api/v1/feedbacks":
  title: {ru: отзывы, en: reviews}
  usage: common
  words: >-
    что пишут покупатели о товаре; на что жалуются клиенты; негативные отзывы; отзывы без ответа; свежие отзывы по
    артикулу; кто поставил единицу или двойку; за что хвалят и ругают; отзывы с одной звездой и с фото; мнение о
    качестве и браке; маломерит ли; bad customer reviews; на какие отзывы надо ответить; разобрать и проанализировать
    отзывы; что не нравится людям; какие недостатки и достоинства отмечают; собрать весь негатив; новые отзывы;
    неотвеченные отзывы; что говорят о товаре; what do people say about the product; latest one star reviews; довольны
    ли покупатели

"POST /api/v1/feedbacks/answer":
  title: {ru: ответить на отзыв, en: reply to a review}
  usage: common
  words: >-
    написать ответ на негативный отзыв; поблагодарить покупателя за оценку; извиниться перед клиентом за отзыв;
    отработать негатив; ответить на все неотвеченные отзывы; respond to feedback; написать вежливый ответ недовольному
    покупателю; сказать спасибо за пять звёзд; thank customers for their reviews; apologise for a bad experience

"PATCH /api/v1/feedbacks/answer":
  title: {ru: исправить ответ на отзыв, en: edit a reply to a review}
  words: >-
    изменить уже отправленный ответ; переписать наш ответ под отзывом; опечатка в ответе на отзыв; update a review
    reply; уже ответили на отзыв но надо переделать; заменить текст в нашем ответе; дополнить ответ

"POST /api/v1/feedbacks/order/return":
  title: {ru: запросить возврат товара по отзыву, en: request a return by review}
  words: >-
    оформить возврат по отзыву; забрать товар у покупателя который оставил отзыв; предложить автору отзыва вернуть брак;
    return the item from a review

"GET /api/v1/feedback":
  title: {ru: сведения об отзыве, en: one review}
  words: >-
    отзыв по id; открыть один конкретный отзыв; текст этого отзыва по номеру; review by id

"GET /api/v1/feedbacks/archive":
  title: {ru: архивные отзывы, en: archived reviews}
  words: >-
    старые отзывы; архив отзывов за прошлый год; оценки без текста; отзывы за всё время; old reviews

"GET /api/feedbacks/v1/pins":
  title: {ru: закреплённые отзывы, en: pinned reviews}
  words: >-
    какие отзывы в закрепе; что закреплено в карточке; откреплённые отзывы; list pinned reviews

"POST /api/feedbacks/v1/pins":
  title: {ru: закрепить отзывы, en: pin reviews}
  words: >-
    поставить хороший отзыв первым в карточке; поднять отзыв наверх; добавить отзыв в закреп; pin a review to the top;
    вывести лучший отзыв в топ карточки

"DELETE /api/feedbacks/v1/pins":
  title: {ru: открепить отзывы, en: unpin reviews}
  words: >-
    убрать отзыв из закрепа; снять закрепление; удалить закреплённый отзыв сверху карточки; unpin a review; больше не
    держать отзыв сверху

"GET /api/feedbacks/v1/pins/count":
  title: {ru: итоги по закреплённым отзывам, en: count of pinned reviews}
  words: >-
    сколько отзывов закреплено; количество закрепов; how many reviews are pinned

"GET /api/feedbacks/v1/pins/limits":
  title: {ru: лимиты на закрепление отзывов, en: review pinning allowances}
  words: >-
    сколько ещё отзывов можно закрепить; остались ли свободные слоты для закрепа; how many more can I pin; сколько
    закрепов даёт тариф или подписка

"GET /api/v1/seller/chats":
  title: {ru: чаты с покупателями, en: chats with buyers}
  words: >-
    список диалогов; с кем есть переписка; кто писал в личку; какие чаты открыты; list conversations

"GET /api/v1/seller/events":
  title: {ru: сообщения в чатах, en: chat messages}
  words: >-
    что написали в чате; новые сообщения от покупателей; история переписки с клиентом; прочитать диалог; события чатов;
    read chat history; что пишут клиенты в чатах; есть ли непрочитанные сообщения; что ответил покупатель в переписке;
    есть ли новые сообщения от клиентов; what did the customer write; прочитать что покупатель писал в личку

"POST /api/v1/seller/message":
  title: {ru: написать покупателю в чат, en: send a chat message}
  words: >-
    отправить сообщение клиенту; ответить в чате; написать в личку; отправить фото или файл в переписку; message a
    customer

"GET /api/v1/seller/download/{id}":
  title: {ru: файлы из чата, en: chat attachments}
  words: >-
    скачать фото которое прислал покупатель; вложение из сообщения; открыть картинку из переписки; download an
    attachment
