"GET /api/marketplace/v3/fbs/settings/autoreturns":
  title: {ru: настройки автовозврата, en: auto-return settings}
  words: >-
    включён ли автовозврат; куда уходят невыкупленные заказы фбс; как настроен автоматический возврат в магазине; is
    auto-return on

"PATCH /api/marketplace/v3/fbs/settings/autoreturns":
  title: {ru: изменить настройки автовозврата, en: change auto-return settings}
  words: >-
    включить или выключить автовозврат для всего магазина; возвращать все отказы мне в пвз автоматически; настроить
    автовозврат; turn auto-return on or off; пусть отказы по фбс не остаются на складе вб а едут ко мне; отключить
    автовозврат

"POST /api/marketplace/v3/fbs/settings/autoreturns/items":
  title: {ru: настройки автовозврата товаров, en: auto-return settings of products}
  words: >-
    у каких товаров включён автовозврат; стоит ли автовозврат на артикуле; auto-return per product

"PATCH /api/marketplace/v3/fbs/settings/autoreturns/items":
  title: {ru: изменить автовозврат товаров, en: change auto-return for products}
  words: >-
    включить автовозврат для отдельных артикулов; отключить автовозврат у конкретного товара; set auto-return per
    product

"GET /api/marketplace/v3/fbs/settings/autoreturns/subcategories/restricted":
  title: {ru: предметы с обязательным автовозвратом, en: subjects that are always returned}
  words: >-
    какие категории нельзя хранить на складах вб; что не хранится на складе и всегда возвращается в пвз; ограничения
    автовозврата по предметам; categories not stored at warehouses

"GET /api/v1/claims":
  title: {ru: заявки на возврат, en: buyers' return claims}
  usage: common
  words: >-
    кто из покупателей хочет вернуть товар; претензии по браку; заявки на рассмотрении; клиенты просят вернуть деньги;
    новые обращения на возврат и их причины; refund requests; споры с покупателями ждут решения; кто просит возврат;
    открытые и архивные заявки; who wants their money back; open disputes

"PATCH /api/v1/claim":
  title: {ru: ответить на заявку на возврат, en: answer a return claim}
  words: >-
    одобрить возврат покупателю; отклонить заявку по браку; отказать в возврате; вернуть деньги клиенту без возврата
    товара; согласовать претензию; принять решение по заявке; approve or reject a refund; отказать покупателю;
    согласиться на возврат; оставить товар покупателю; accept or decline a return request

"GET /api/analytics/v1/item-returns":
  title: {ru: возвраты товаров продавцу, en: goods returned to the seller}
  words: >-
    что едет ко мне обратно; какие возвраты забрать из пвз; вывоз товара со склада; где мой брак и когда его вернут мне;
    отчёт по возвратам и перемещению; возвраты готовые к выдаче; returns waiting for me; доехал ли вывоз остатков до
    пвз; что вб вернул мне; статус возврата продавцу; срок хранения возвратов в пункте выдачи; goods on their way back
    to me; returns to collect

"GET /api/v1/analytics/goods-return":
  title: {ru: прежний отчёт о перемещениях, en: former goods movement report}
  usage: rare
  words: >-
    старый отчёт о перемещениях; old movement report
