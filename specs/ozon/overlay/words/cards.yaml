POST /v1/description-category/tree:
  title: {ru: дерево категорий и типов товаров, en: category and type tree}
  usage: common
  words: в какую категорию завести товар; список категорий озона; найти type_id; подобрать тип товара
POST /v1/description-category/attribute:
  title: {ru: характеристики категории, en: attributes of a category}
  usage: common
  words: какие поля обязательны для карточки; что заполнять в этой категории; список атрибутов; required attributes
POST /v1/description-category/attribute/values:
  title: {ru: справочник значений характеристики, en: dictionary of an attribute}
  words: >-
    допустимые значения атрибута; какие цвета можно выбрать; список брендов и материалов в справочнике; allowed values
POST /v1/description-category/attribute/values/search:
  title: {ru: поиск значения в справочнике характеристики, en: search in an attribute's dictionary}
  words: найти бренд в справочнике по названию; есть ли такое значение; id значения по слову
POST /v1/description-category/dependent-attributes:
  title: {ru: зависимые характеристики категории, en: dependent attributes}
  words: какие атрибуты зависят друг от друга; родительская и дочерняя характеристика
POST /v1/description-category/dependent-attributes/values:
  title: {ru: значения дочерней характеристики, en: values of a dependent attribute}
  words: что выбрать в зависимом атрибуте при значении родительского; модели для выбранной марки
POST /v1/product/placement-zone/info:
  title: {ru: зоны размещения товаров, en: placement zones of products}
  words: в какую зону склада попадёт товар; сортируемый или несортируемый перед поставкой; storage zone
POST /v3/product/import:
  title: {ru: создать или перезаписать карточку товара, en: create or overwrite a product card}
  usage: common
  words: >-
    завести новый товар; загрузить карточки; добавить новинку в каталог; поменять название товара; исправить габариты
    и вес; сменить категорию; переименовать карточку; list a new product
POST /v1/product/import/info:
  title: {ru: статус загрузки карточки, en: status of a card upload}
  words: >-
    создалась ли карточка; почему товар не загрузился; ошибки импорта по номеру задачи; прошло ли обновление товара
POST /v1/product/import-by-sku:
  title: {ru: создать товар копией по SKU, en: create a product from an existing SKU}
  words: скопировать чужую карточку; привязаться к существующему товару на озоне; copy a listing
POST /v1/product/attributes/update:
  title: {ru: изменить характеристики товара, en: change product attributes}
  usage: common
  words: >-
    поменять описание; переписать аннотацию; дописать материал цвет состав; заполнить атрибуты карточки; добавить
    хештеги и ключевые слова; объединить карточки; edit the description
POST /v2/product/pictures/import:
  title: {ru: заменить фотографии товара, en: replace product photos}
  usage: common
  words: загрузить новые картинки; поменять главное фото; добавить инфографику в карточку; upload images
POST /v3/product/list:
  title: {ru: список товаров, en: product list}
  usage: common
  words: >-
    все мои товары; весь ассортимент; сколько у нас карточек; какие артикулы есть; что лежит в архиве; невидимые
    товары; каталог магазина; all my products
POST /v1/product/rating-by-sku:
  title: {ru: контент-рейтинг карточек, en: content rating of cards}
  words: насколько заполнена карточка; что улучшить в карточке; баллы за контент; качество карточек; content score
POST /v3/product/info/list:
  title: {ru: карточки товаров, en: product cards}
  usage: common
  words: >-
    информация о товаре по артикулу; прошёл ли модерацию; почему товар не продаётся; статус и ошибки карточки; узнать
    sku и штрихкод; название по sku; product details
POST /v4/product/info/attributes:
  title: {ru: характеристики товаров, en: attributes of products}
  usage: common
  words: >-
    что заполнено в карточке; габариты и вес товара; размеры упаковки; какой материал указан; атрибуты моих товаров;
    dimensions and weight
POST /v1/product/info/description:
  title: {ru: описание товара, en: product description}
  words: текст описания карточки; что написано в аннотации; read the description
POST /v4/product/info/limit:
  title: {ru: лимиты на карточки, en: card quotas}
  words: сколько ещё товаров можно создать сегодня; суточный лимит обновлений; ограничение ассортимента
POST /v1/product/update/offer-id:
  title: {ru: изменить артикул товара, en: change a product's article}
  words: переименовать артикул продавца; поменять offer_id; rename an offer id
POST /v1/product/archive:
  title: {ru: перенести товар в архив, en: archive a product}
  words: заархивировать карточку; снять с продажи насовсем; убрать старые товары
POST /v1/product/unarchive:
  title: {ru: вернуть товар из архива, en: restore a product from the archive}
  words: разархивировать; достать карточку из архива; восстановить товар
POST /v2/products/delete:
  title: {ru: удалить товар без SKU, en: delete a product with no SKU}
  words: удалить карточку из архива навсегда; снести несозданный товар
POST /v1/product/info/subscription:
  title: {ru: число ждущих поступления товара, en: buyers waiting for a product}
  words: >-
    сколько человек подписались на товар; нажали узнать о поступлении; кто ждёт когда появится в наличии; back in
    stock subscribers
POST /v1/product/related-sku/get:
  title: {ru: связанные SKU, en: related SKUs}
  words: старые и новые sku одного товара; единый sku по скрытому; linked skus
POST /v2/product/pictures/info:
  title: {ru: фотографии товаров, en: product photos}
  words: какие картинки в карточке; ссылки на изображения; загрузились ли фото
POST /v1/product/info/wrong-volume:
  title: {ru: товары с неверными габаритами, en: products with wrong dimensions}
  words: некорректные овх; где озон перемерил вес и объём; расхождение объёмно-весовых характеристик
POST /v1/barcode/add:
  title: {ru: привязать штрихкод к товару, en: attach a barcode to a product}
  words: добавить свой баркод; прописать ean в карточке
POST /v1/barcode/generate:
  title: {ru: создать штрихкод товара, en: generate a product barcode}
  words: сгенерировать баркоды; у товара нет шк сделай
POST /v1/barcode/delete:
  title: {ru: отвязать штрихкод от товара, en: detach a barcode from a product}
  words: удалить лишний баркод; убрать шк из карточки
POST /v1/product/visibility/set:
  title: {ru: настроить видимость товара на витринах, en: set a product's storefronts}
  words: показывать только на ozon селект; скрыть товар с витрины
POST /v1/product/visibility/info:
  title: {ru: видимость товара на витринах, en: storefronts of a product}
  words: где показывается товар; виден ли на ozon селект
