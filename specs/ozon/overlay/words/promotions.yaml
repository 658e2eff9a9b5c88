GET /v1/actions:
  title: {ru: акции Ozon, en: Ozon promotions}
  usage: common
  words: >-
    какие акции сейчас идут; ближайшие распродажи; в каких акциях можно участвовать; календарь акций; available sales
POST /v2/actions/candidates:
  title: {ru: "товары, подходящие для акции Ozon", en: products eligible for an Ozon promotion}
  usage: common
  words: что можно добавить в акцию; кандидаты в распродажу; какая цена нужна для входа
POST /v2/actions/products:
  title: {ru: "товары, участвующие в акции Ozon", en: products in an Ozon promotion}
  usage: common
  words: что сейчас стоит в акции; по какой акционной цене продаём; какие артикулы уже в распродаже
POST /v1/actions/products/update:
  title: {ru: добавить товар в акцию Ozon или вывести из неё, en: enter or leave an Ozon promotion}
  usage: common
  words: >-
    вступить в распродажу; поставить акционную цену; изменить цену в акции; убрать товар из акции; выйти из акции;
    эластичный бустинг; join a sale
POST /v2/actions/products/deactivate:
  title: {ru: убрать товары из акции Ozon с промокодами, en: remove products from a promo-code promotion}
  words: исключить из акции промокоды
POST /v2/actions/auto-add/products/candidates:
  title: {ru: "товары, доступные для автодобавления в акцию", en: products eligible for auto-adding}
  words: кандидаты на автодобавление; что можно поставить в автоакцию
POST /v2/actions/auto-add/products/list:
  title: {ru: товары в автодобавлении в акцию, en: products to be auto-added}
  words: что озон сам добавит в акцию; какие товары попадут в автоакцию
POST /v2/actions/auto-add/products/update:
  title: {ru: изменить товары в автодобавлении в акцию, en: add or change auto-added products}
  words: добавить в автодобавление; поменять цену для автоакции
POST /v2/actions/auto-add/products/delete:
  title: {ru: убрать товары из автодобавления в акцию, en: stop products being auto-added}
  words: чтобы озон сам не добавил в акцию; исключить из автоакции
POST /v2/actions/discounts-task/list:
  title: {ru: заявки покупателей на скидку, en: buyers' discount requests}
  usage: common
  words: кто просит скидку; хочу скидку; новые запросы скидок
POST /v1/actions/discounts-task/approve:
  title: {ru: одобрить заявку на скидку, en: approve a discount request}
  words: согласовать скидку покупателю; дать скидку по запросу хочу скидку
POST /v1/actions/discounts-task/decline:
  title: {ru: отклонить заявку на скидку, en: decline a discount request}
  words: отказать покупателю в скидке
POST /v1/seller-actions/create/discount:
  title: {ru: создать свою акцию со скидкой, en: create an own discount promotion}
  words: запустить собственную распродажу; сделать акцию магазина в процентах
POST /v1/seller-actions/create/discount-with-condition:
  title: {ru: создать акцию со скидкой от суммы заказа, en: create an order-total discount}
  words: скидка при покупке от 3000 рублей; за чек выше порога
POST /v1/seller-actions/create/installment:
  title: {ru: создать акцию с рассрочкой, en: create an instalment promotion}
  words: подключить беспроцентную рассрочку; оплата частями
POST /v1/seller-actions/create/multi-level-discount:
  title: {ru: создать многоуровневую скидку, en: create a tiered discount}
  words: чем больше сумма тем больше скидка; ступенчатая акция с несколькими порогами
POST /v1/seller-actions/create/voucher:
  title: {ru: создать промокод, en: create a promo code}
  words: сделать купон для блогера; выпустить промокоды на скидку; voucher
POST /v1/seller-actions/update/discount:
  title: {ru: изменить свою акцию со скидкой, en: change an own discount promotion}
  words: продлить собственную распродажу; поменять даты и название своей акции
POST /v1/seller-actions/update/discount-with-condition:
  title: {ru: изменить акцию со скидкой от суммы заказа, en: change an order-total discount}
  words: поменять порог суммы чека
POST /v1/seller-actions/update/installment:
  title: {ru: изменить акцию с рассрочкой, en: change an instalment promotion}
  words: поменять дату начала рассрочки
POST /v1/seller-actions/update/multi-level-discount:
  title: {ru: изменить многоуровневую скидку, en: change a tiered discount}
  words: поменять уровни и ступени скидки
POST /v1/seller-actions/update/voucher:
  title: {ru: изменить акцию с промокодом, en: change a promo code}
  words: продлить промокод; поменять бюджет или размер скидки купона
POST /v1/seller-actions/products/add:
  title: {ru: добавить товары в свою акцию, en: add products to an own promotion}
  words: включить артикулы в собственную акцию магазина
POST /v1/seller-actions/products/candidates:
  title: {ru: "товары, подходящие для своей акции", en: products eligible for an own promotion}
  words: что можно добавить в собственную акцию продавца
POST /v1/seller-actions/products/delete:
  title: {ru: убрать товары из своей акции, en: remove products from an own promotion}
  words: исключить артикулы из собственной акции продавца
POST /v1/seller-actions/products/list:
  title: {ru: товары в своей акции, en: products in an own promotion}
  words: что участвует в собственной акции продавца
POST /v1/seller-actions/archive:
  title: {ru: перенести свою акцию в архив, en: archive an own promotion}
  words: заархивировать законченную акцию продавца
POST /v1/seller-actions/change-activity:
  title: {ru: включить или выключить свою акцию, en: turn an own promotion on or off}
  words: остановить собственную акцию; отключить промокод; возобновить акцию продавца
POST /v1/seller-actions/list:
  title: {ru: свои акции продавца, en: the seller's own promotions}
  words: какие акции мы сами создали; собственные акции магазина; наши промокоды
POST /v1/seller-actions/voucher/get:
  title: {ru: файл с промокодами, en: file of promo codes}
  words: скачать промокоды csv; выгрузить купоны
