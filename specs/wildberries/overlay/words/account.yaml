"GET /ping":
  title: {ru: результаты проверки связи, en: connection check}
  words: >-
    работает ли токен; проверь ключ апи; есть ли связь с сервером; апи живой или лежит; токен валидный или протух; пинг;
    проверить подключение; is the token valid; is the api up; test the connection

"GET /api/communications/v2/news":
  title: {ru: новости для продавцов, en: seller news}
  words: >-
    что нового на портале; новости и объявления площадки; изменения оферты и правил; анонсы нововведений; что объявил
    маркетплейс; latest announcements; portal updates

"GET /api/v1/seller-info":
  title: {ru: данные продавца, en: seller details}
  words: >-
    чей это кабинет; как называется мой магазин; мой инн и юрлицо; на какое ип оформлен аккаунт; id продавца; торговая
    марка и наименование; профиль и реквизиты; чей токен; who am I; account name; company profile

"GET /api/common/v1/rating":
  title: {ru: рейтинг продавца, en: seller rating}
  words: >-
    рейтинг магазина; сколько звёзд у моего магазина; общая оценка продавца у покупателей; репутация кабинета; какой у
    меня рейтинг; store rating

"GET /api/common/v1/subscriptions":
  title: {ru: условия подписки «Джем», en: Jam subscription}
  words: >-
    подключён ли джем; когда заканчивается подписка; до какого числа оплачен джем; уровень и тариф подписки на
    аналитику; is Jam active; subscription expiry

"GET /api/common/v1/tariff-constructor/options":
  title: {ru: опции конструктора тарифов, en: tariff builder options}
  words: >-
    какие платные опции подключены; пакеты опций; конструктор тарифов; сколько доплачиваю к комиссии за опции;
    дополнительные услуги в кабинете; tariff constructor; paid add-ons

"POST /api/v1/invite":
  title: {ru: пригласить сотрудника, en: invite a staff member}
  words: >-
    добавить нового менеджера в кабинет; завести пользователя по номеру телефона; ссылка-приглашение; дать доступ новому
    сотруднику; пустить бухгалтера в кабинет; нанял помощника; add a user; send an invitation

"GET /api/v1/users":
  title: {ru: профили сотрудников, en: staff members}
  words: >-
    у кого есть доступ к кабинету; список пользователей и их права; кто из сотрудников приглашён; кто принял
    приглашение; кто может заходить в аккаунт; who has access; list users

"PUT /api/v1/users/access":
  title: {ru: изменить права сотрудников, en: change staff rights}
  words: >-
    закрыть менеджеру доступ к финансам; открыть сотруднику раздел; ограничить права пользователя; запретить менеджеру
    видеть баланс и менять цены; выдать или отобрать права; change user permissions

"DELETE /api/v1/user":
  title: {ru: удалить сотрудника, en: remove a staff member}
  words: >-
    менеджер уволился; убрать пользователя из кабинета; выгнать бывшего сотрудника; полностью закрыть доступ уволенному;
    отключить человека от аккаунта; delete a user; revoke access
