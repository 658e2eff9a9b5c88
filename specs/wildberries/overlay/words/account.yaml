"GET /ping":
  title: {ru: результаты проверки связи, en: connection check}
  words: >-
    работает ли токен; проверь ключ апи; есть ли связь с сервером; апи живой или лежит; токен валидный или протух; пинг;
    проверить подключение; is the token valid; is the api up; test the connection; ключ рабочий; отвечает ли сервер;
    токен отвалился; интеграция подключается или нет; доступен ли сервис; не отозван ли токен; does my api key work; can
    you reach the api with this token; connectivity

"GET /api/communications/v2/news":
  title: {ru: новости для продавцов, en: seller news}
  words: >-
    что нового на портале; новости и объявления площадки; изменения оферты и правил; анонсы нововведений; что объявил
    маркетплейс; latest announcements; portal updates; что вб пишет и сообщает селлерам; рассылка для продавцов; не
    пропустил ли я важное от площадки; свежие новости для селлеров; что поменялось в правилах и тарифах; what is new for
    sellers

"GET /api/v1/seller-info":
  title: {ru: данные продавца, en: seller details}
  words: >-
    чей это кабинет; как называется мой магазин; мой инн и юрлицо; на какое ип оформлен аккаунт; id продавца; торговая
    марка и наименование; профиль и реквизиты; чей токен; who am I; account name; company profile; на кого
    зарегистрирован магазин; название моей организации; sid; к какому ип привязан ключ; в каком я кабинете; информация о
    продавце и владельце; which legal entity owns this shop; my tax id

"GET /api/common/v1/rating":
  title: {ru: рейтинг продавца, en: seller rating}
  words: >-
    рейтинг магазина; сколько звёзд у моего магазина; общая оценка продавца у покупателей; репутация кабинета; какой у
    меня рейтинг; store rating; как покупатели оценивают магазин в целом; рейтинг продавца и общее число отзывов; how is
    my shop rated

"GET /api/common/v1/subscriptions":
  title: {ru: условия подписки «Джем», en: Jam subscription}
  words: >-
    подключён ли джем; когда заканчивается подписка; до какого числа оплачен джем; уровень и тариф подписки на
    аналитику; is Jam active; subscription expiry; пора ли продлевать джем; есть ли платная аналитика; when does my
    subscription end

"GET /api/common/v1/tariff-constructor/options":
  title: {ru: опции конструктора тарифов, en: tariff builder options}
  words: >-
    какие платные опции подключены; пакеты опций; конструктор тарифов; сколько доплачиваю к комиссии за опции;
    дополнительные услуги в кабинете; tariff constructor; paid add-ons; какие допуслуги активированы; срок действия
    опции; надбавка к комиссии за пакет

"POST /api/v1/invite":
  title: {ru: пригласить сотрудника, en: invite a staff member}
  words: >-
    добавить нового менеджера в кабинет; завести пользователя по номеру телефона; ссылка-приглашение; дать доступ новому
    сотруднику; пустить бухгалтера в кабинет; нанял помощника; add a user; send an invitation; взяли на работу нового
    человека; подключить коллегу к кабинету; выдать вход; give a new employee access; invite a new teammate by phone
    number; onboard a new colleague

"GET /api/v1/users":
  title: {ru: профили сотрудников, en: staff members}
  words: >-
    у кого есть доступ к кабинету; список пользователей и их права; кто из сотрудников приглашён; кто принял
    приглашение; кто может заходить в аккаунт; who has access; list users; нет ли в кабинете лишних людей; кто подключён
    к магазину; какие права у менеджера; кому отправлены приглашения; who can log in; my team and their permissions

"PUT /api/v1/users/access":
  title: {ru: изменить права сотрудников, en: change staff rights}
  words: >-
    закрыть менеджеру доступ к финансам; открыть сотруднику раздел; ограничить права пользователя; запретить менеджеру
    видеть баланс и менять цены; выдать или отобрать права; change user permissions; сотрудник не должен видеть раздел
    поставок, отзывов или документов; отключить или разрешить доступ к разделу; разрешить сотруднику работать с
    разделом; оставить доступ только к части разделов; расширить или урезать полномочия; restrict what an employee can
    see; grant access to a section

"DELETE /api/v1/user":
  title: {ru: удалить сотрудника, en: remove a staff member}
  words: >-
    менеджер уволился; убрать пользователя из кабинета; выгнать бывшего сотрудника; полностью закрыть доступ уволенному;
    отключить человека от аккаунта; delete a user; revoke access; человек у нас больше не работает; удалить учётку;
    remove a former employee from the account; someone left the team; cut off access of someone who quit
