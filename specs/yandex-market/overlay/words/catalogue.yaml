POST /v2/businesses/{businessId}/offer-mappings:
  title: {ru: товары каталога, en: products in the catalogue}
  usage: common
  words: >-
    список всех моих товаров; весь ассортимент; выгрузить каталог; название описание фото габариты штрихкод товара;
    найти товар по артикулу; что лежит в архиве; товары бренда или категории; сколько у нас карточек; ссылка на товар на
    витрине; list all products; archived products

POST /v2/businesses/{businessId}/offer-mappings/update:
  title: {ru: добавить или изменить товары, en: add or edit products}
  usage: common
  words: >-
    создать карточку; завести новый товар; загрузить новинки в каталог; поменять название; переписать описание; заменить
    фото; добавить видео; исправить габариты и вес упаковки; указать бренд штрихкод срок годности; переименовать товар;
    отредактировать карточку; create a product; change title description or pictures

POST /v2/businesses/{businessId}/offer-mappings/delete:
  title: {ru: удалить товары из каталога, en: delete products from the catalogue}
  words: >-
    удалить карточку насовсем; стереть товар навсегда из кабинета; убрать артикул полностью из всех магазинов; delete a
    product for good

POST /v2/businesses/{businessId}/offer-mappings/archive:
  title: {ru: убрать товары в архив, en: archive products}
  words: >-
    заархивировать карточку; отправить в архив то что больше не продаём; перенести сезонный товар в архив; move to the
    archive

POST /v2/businesses/{businessId}/offer-mappings/unarchive:
  title: {ru: вернуть товары из архива, en: restore products from the archive}
  words: >-
    разархивировать; достать карточку из архива; восстановить архивный товар; вытащить из архива; unarchive

POST /v1/businesses/{businessId}/offer-mappings/barcodes/generate:
  title: {ru: сгенерировать штрихкоды, en: generate barcodes}
  words: >-
    создать баркод товару; присвоить штрихкоды товарам у которых их нет; сделать новый шк; assign barcodes to products

POST /v2/businesses/{businessId}/offer-cards:
  title: {ru: заполненность и характеристики карточек, en: content status and attributes of cards}
  usage: common
  words: >-
    рейтинг карточки; качество контента; что дозаполнить в карточке; рекомендации как улучшить карточку; ошибки в
    карточках; прошла ли карточка модерацию; какие характеристики сейчас указаны у товара; плохо заполненные карточки;
    card content rating; card errors

POST /v2/businesses/{businessId}/offer-cards/update:
  title: {ru: изменить характеристики товаров, en: change category attributes}
  words: >-
    заполнить характеристики карточки; указать цвет материал состав размер; исправить значение параметра; прописать
    категорийные атрибуты; set product attributes

POST /v2/categories/tree:
  title: {ru: дерево категорий, en: category tree}
  words: >-
    какие есть категории; найти id категории; в какую категорию положить товар; справочник разделов маркета; list of
    categories

POST /v2/category/{categoryId}/parameters:
  title: {ru: характеристики категории, en: attributes of a category}
  words: >-
    какие поля обязательны в категории; какие характеристики нужно заполнять для категории; допустимые значения
    параметров; список атрибутов для новой карточки; required attributes for a category

POST /v2/categories/max-sale-quantum:
  title: {ru: лимит кванта продажи, en: sale quantum limit}
  usage: rare
  words: >-
    максимальный квант в категории; минимальное количество товара в заказе; кратность продажи; max sale quantum

POST /v2/campaigns/{campaignId}/offers:
  title: {ru: товары магазина и их статусы, en: a shop's products and their statuses}
  words: >-
    какие товары размещены в магазине; что сейчас продаётся на витрине; почему товар не продаётся; статус размещения
    готов к продаже или отклонён; ассортимент конкретного магазина; offers published in a store; why is it not on sale

POST /v2/campaigns/{campaignId}/offers/update:
  title: {ru: изменить условия продажи в магазине, en: change selling terms in a shop}
  words: >-
    поменять ставку ндс у товара; поставить ндс на товары; параметры размещения товара в магазине; set vat for products

POST /v2/campaigns/{campaignId}/offers/delete:
  title: {ru: удалить товары из одного магазина, en: remove products from one shop}
  words: >-
    убрать товар из ассортимента магазина но оставить в каталоге; исключить только из этого магазина; remove an offer
    from a single store

GET /v2/campaigns/{campaignId}/hidden-offers:
  title: {ru: скрытые товары, en: hidden products}
  words: >-
    что мы скрыли с витрины; какие товары спрятаны; список снятых с показа; which offers are hidden

POST /v2/campaigns/{campaignId}/hidden-offers:
  title: {ru: скрыть товары с витрины, en: hide products}
  words: >-
    временно снять с продажи; спрятать товар от покупателей; приостановить продажи товара; убрать с витрины; отключить
    показ; hide an offer; pause selling

POST /v2/campaigns/{campaignId}/hidden-offers/delete:
  title: {ru: вернуть скрытые товары на витрину, en: show hidden products again}
  words: >-
    возобновить показ; снова включить продажу товара; снять скрытие; вернуть в продажу; открыть спрятанный товар;
    unhide; resume selling

POST /v2/campaigns/{campaignId}/stats/skus:
  title: {ru: сводка по товарам с тарифами, en: product summary with tariffs}
  words: >-
    отчёт по товарам; тарифы и остатки по складам для артикулов; какие комиссии действуют на мои sku; статистика по sku;
    sku stats with fees and warehouses
