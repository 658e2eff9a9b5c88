GET /v2/campaigns/{campaignId}/returns:
  title: {ru: возвраты и невыкупы, en: returns and unclaimed orders}
  usage: common
  words: >-
    список возвратов; что вернули покупатели; какие заказы не выкупили; возвраты ждут решения; что забрать из пункта
    выдачи; новые заявки на возврат; list of returns

GET /v2/campaigns/{campaignId}/orders/{orderId}/returns/{returnId}:
  title: {ru: сведения об одном возврате, en: details of one return}
  words: >-
    причина возврата по номеру; где сейчас этот возврат или невыкуп; статус возврата по заказу; return by id

POST /v1/businesses/{businessId}/returns/decisions:
  title: {ru: возможные решения по возврату, en: possible decisions on a return}
  words: >-
    что можно сделать с возвратом; какие варианты ответа на заявку; можно ли отказать или предложить частичную
    компенсацию; available return decisions

POST /v2/campaigns/{campaignId}/orders/{orderId}/returns/{returnId}/decision/submit:
  title: {ru: принять решение по возврату, en: decide on a return}
  usage: common
  words: >-
    одобрить возврат; вернуть деньги покупателю; отказать в возврате; отклонить заявку на возврат; предложить
    компенсацию ремонт или замену; approve or decline a refund

POST /v2/campaigns/{campaignId}/orders/{orderId}/returns/{returnId}/decision:
  title: {ru: записать решение по возврату прежним методом, en: record a return decision the old way}
  usage: rare
  words: >-
    устаревший метод решения; legacy return decision

GET /v2/campaigns/{campaignId}/orders/{orderId}/returns/{returnId}/application:
  title: {ru: заявление на возврат, en: return application}
  words: >-
    скачать заявление покупателя; бланк возврата pdf; buyer's return form

GET /v2/campaigns/{campaignId}/orders/{orderId}/returns/{returnId}/decision/{itemId}/image/{imageHash}:
  title: {ru: фото товара в возврате, en: photo of a returned item}
  words: >-
    фотографии брака от покупателя; снимки приложенные к возврату; return photos

POST /v1/campaigns/{campaignId}/returns/create:
  title: {ru: создать возврат LaaS, en: create a LaaS return}
  words: >-
    оформить возврат для клиента своего сайта; завести возврат через пвз; create a return

POST /v1/campaigns/{campaignId}/returns/cancel:
  title: {ru: отменить возврат LaaS, en: cancel a LaaS return}
  words: >-
    клиент передумал возвращать; аннулировать созданный возврат; cancel a return

POST /v1/campaigns/{campaignId}/return-delivery-options:
  title: {ru: пункты выдачи для возврата LaaS, en: pickup points for a LaaS return}
  words: >-
    куда покупатель может сдать возврат; какие пвз примут возврат; where to drop off a return
