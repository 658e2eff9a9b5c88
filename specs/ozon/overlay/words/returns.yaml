POST /v1/returns/list:
  title: {ru: возвраты FBO и FBS, en: FBO and FBS returns}
  usage: common
  words: что вернули покупатели; причины возвратов; невыкупы; где сейчас возврат; список возвратов за месяц
POST /v2/returns/rfbs/list:
  title: {ru: заявки на возврат rFBS, en: rFBS return requests}
  words: кто хочет вернуть товар при своей доставке
POST /v2/returns/rfbs/get:
  title: {ru: одна заявка на возврат rFBS, en: one rFBS return request}
  words: фото и комментарий покупателя в заявке; подробности возврата
POST /v1/returns/rfbs/action/set:
  title: {ru: решить заявку на возврат rFBS, en: decide an rFBS return}
  words: >-
    одобрить или отклонить возврат; вернуть деньги покупателю; выплатить частичную компенсацию; подтвердить получение
    возврата
POST /v1/returns/company/fbs/info:
  title: {ru: число возвратов FBS в пунктах выдачи, en: FBS returns waiting at points}
  words: сколько возвратов ждёт в пвз; где забрать возвраты
POST /v1/returns/settings/utilization/history:
  title: {ru: история настроек автоутилизации, en: history of auto-disposal settings}
  words: кто и когда менял автоутилизацию
POST /v1/returns/settings/utilization/info:
  title: {ru: настройки автоутилизации, en: auto-disposal settings}
  words: до какой цены возвраты утилизируются; включена ли утилизация
POST /v1/returns/settings/utilization/update:
  title: {ru: изменить настройки автоутилизации, en: change auto-disposal settings}
  words: утилизировать дешёвые возвраты автоматически; выключить утилизацию
POST /v1/return/giveout/is-enabled:
  title: {ru: доступность выдачи возвратов по штрихкоду, en: whether returns are given by barcode}
  words: можно ли забирать возвраты по шк
POST /v1/return/giveout/list:
  title: {ru: возвратные отгрузки, en: return giveouts}
  words: список выдач возвратов; активные выдачи
POST /v1/return/giveout/info:
  title: {ru: одна возвратная отгрузка, en: one return giveout}
  words: какие товары в выдаче возвратов
POST /v1/return/giveout/barcode:
  title: {ru: значение штрихкода для возвратов текстом, en: returns barcode as text}
  usage: rare
  words: цифры шк для получения возвратов
POST /v1/return/giveout/get-pdf:
  title: {ru: штрихкод для получения возвратов в PDF, en: returns barcode as PDF}
  words: распечатать шк чтобы забрать возвраты
POST /v1/return/giveout/get-png:
  title: {ru: штрихкод для получения возвратов в PNG, en: returns barcode as PNG}
  words: картинка шк на телефон чтобы забрать возвраты
POST /v1/return/giveout/barcode-reset:
  title: {ru: сбросить штрихкод для возвратов, en: reset the returns barcode}
  words: сгенерировать новый шк выдачи возвратов; старый попал к посторонним
POST /v1/return/pass/create:
  title: {ru: создать пропуск для вывоза возвратов, en: create a pass for returns}
  words: оформить машину чтобы забрать возвраты
POST /v1/return/pass/update:
  title: {ru: изменить пропуск для вывоза возвратов, en: change a pass for returns}
  words: поменять водителя в пропуске за возвратами
POST /v1/return/pass/delete:
  title: {ru: удалить пропуск для вывоза возвратов, en: delete a pass for returns}
  words: аннулировать пропуск за возвратами
