POST /v1/roles:
  title: {ru: роли и срок API-ключа, en: API key roles and expiry}
  words: >-
    какие права у ключа; когда истекает ключ; до какого числа действует токен; к каким методам есть доступ; работает
    ли ключ; key permissions
POST /v1/seller/info:
  title: {ru: сведения о кабинете продавца, en: seller account details}
  usage: common
  words: >-
    на какое юрлицо оформлен магазин; мой инн и система налогообложения; какая у нас подписка; есть ли премиум;
    название компании; which subscription do I have; legal entity
POST /v1/seller/ozon-logistics/info:
  title: {ru: подключение Ozon Доставки, en: Ozon Delivery connection}
  words: подключена ли логистика озон для своего сайта; доступные схемы озон доставки; is Ozon logistics enabled
POST /v1/rating/summary:
  title: {ru: рейтинги продавца, en: current seller ratings}
  usage: common
  words: >-
    какой рейтинг у магазина; показатели качества сервиса; индекс локализации; не заблокируют ли нас; процент
    просрочек и отмен; штрафные баллы; seller score
POST /v1/rating/history:
  title: {ru: история рейтингов продавца, en: seller rating history}
  words: как менялся рейтинг магазина за месяц; динамика показателей качества за период; rating over time
POST /v1/rating/index/fbs/info:
  title: {ru: индекс ошибок FBS, en: FBS error index}
  words: какой у нас индекс ошибок; сколько платим за отмены и просрочки; плата за обработку ошибок rfbs
POST /v1/rating/index/fbs/posting/list:
  title: {ru: "отправления, повлиявшие на индекс ошибок", en: postings behind the error index}
  words: >-
    из-за каких заказов вырос индекс ошибок; какие отправления испортили индекс; за какие заказы штраф за просрочку
POST /v1/notification/set:
  title: {ru: подключить адрес для пуш-уведомлений, en: add a webhook address}
  words: настроить вебхук; получать уведомления на свой url; subscribe to push notifications
POST /v1/notification/update:
  title: {ru: изменить адрес для пуш-уведомлений, en: change a webhook address}
  words: поменять url вебхука; изменить типы уведомлений
POST /v1/notification/delete:
  title: {ru: удалить адрес для пуш-уведомлений, en: delete a webhook address}
  words: убрать вебхук; снести url уведомлений
POST /v1/notification/check:
  title: {ru: проверить адрес для пуш-уведомлений, en: test a webhook address}
  words: отвечает ли наш вебхук; протестировать url
POST /v1/notification/enable:
  title: {ru: включить или выключить пуш-уведомления, en: turn a webhook on or off}
  words: приостановить вебхук; временно отключить уведомления
POST /v1/notification/list:
  title: {ru: подключённые адреса пуш-уведомлений, en: connected webhooks}
  words: какие вебхуки настроены; куда приходят уведомления
POST /v1/notification/push-type/list:
  title: {ru: типы пуш-уведомлений, en: push notification types}
  words: на какие события можно подписаться; виды вебхуков
