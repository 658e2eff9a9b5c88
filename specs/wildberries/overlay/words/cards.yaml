"GET /content/v2/tags":
  title: {ru: ярлыки, en: tags}
  words: >-
    какие у меня теги; список меток для карточек; мои ярлыки и их цвета; list tags

"POST /content/v2/tag":
  title: {ru: создать ярлык, en: create a tag}
  words: >-
    завести новый тег; добавить новую метку; сделать ярлык с названием и цветом; new tag

"PATCH /content/v2/tag/{id}":
  title: {ru: изменить ярлык, en: edit a tag}
  words: >-
    переименовать тег; поменять цвет метки; перекрасить ярлык; изменить название ярлыка; rename a tag

"DELETE /content/v2/tag/{id}":
  title: {ru: удалить ярлык, en: delete a tag}
  words: >-
    ненужный тег удалить совсем; убрать старую метку из списка; ярлык больше не нужен

"POST /content/v2/tag/nomenclature/link":
  title: {ru: назначить ярлыки карточке, en: set a card's tags}
  words: >-
    повесить тег на товар; пометить артикул ярлыком; снять метку с карточки; привязать или отвязать ярлык; добавить тег
    товару; поставить ярлык на карточку; attach a tag to a product; отметить товары тегом; убрать ярлык с артикула;
    присвоить тег карточкам; разметить товары; tag these products; remove a tag from a card

"POST /content/v2/get/cards/list":
  title: {ru: карточки товаров, en: product cards}
  usage: common
  words: >-
    все мои товары; мой ассортимент и каталог; найти карточку по артикулу или баркоду; описание название и
    характеристики товара; карточки без фото или видео; какие габариты и вес указаны в карточке; сколько у меня
    карточек; баркоды и размеры товара; проверить сео и заполненность контента; список номенклатуры; товары бренда или с
    ярлыком; что я продаю; list my products; listing content and description; что указано и прописано в карточке; состав
    и материал товара; nmid chrtid imtid и артикул продавца; какие карточки склеены; везде ли заполнены поля и страна;
    какой артикул вб у моего sku; полный перечень того чем торгуем; аудит карточек; когда создана и изменена карточка;
    посмотреть фото и описание; карточки бренда или категории; my whole catalogue; find a card by vendor code or
    barcode; cards with no photos; listings that lack a video or description; что написано в описании

"POST /content/v2/cards/error/list":
  title: {ru: ошибки создания карточек, en: card creation errors}
  words: >-
    почему карточка не создалась; черновики с ошибками; карточка не появилась после загрузки; не сохранились изменения в
    карточке; несозданные товары; новинка не прошла проверку; карточка не загрузилась; failed cards; why was the listing
    rejected; заливал товары а их нет; карточки зависли в черновиках; вб не принял карточки; что не так с новыми
    карточками; почему правки не применились; my new card did not appear; drafts with errors; uploaded products did not
    show up

"POST /content/v2/cards/update":
  title: {ru: изменить карточки товаров, en: edit product cards}
  usage: common
  words: >-
    переписать описание товара; поменять название в карточке; переименовать товар; исправить характеристики состав цвет
    бренд; обновить габариты и вес упаковки; добавить ключевые слова в описание; оптимизировать сео и заголовок;
    добавить новый размер или баркод в карточку; заполнить поля карточки; update listing title and description; опечатка
    в названии; указать в карточках ндс тнвэд страну сертификат; поправить состав; поменять артикул продавца; улучшить
    текст карточки; rewrite the description; fix attributes or package dimensions; rename a product

"POST /content/v2/cards/moveNm":
  title: {ru: склеить или расклеить карточки, en: merge or split cards}
  words: >-
    объединить артикулы в одну карточку; разъединить склейку; вынести товар из склейки; соединить цвета чтобы отзывы
    были общие; отделить артикул; group or ungroup listings; показывать расцветки вместе на одной странице; перенести
    артикул в другую склейку; разбить объединённую карточку; combine colours into one listing; separate an item from the
    group

"POST /content/v2/cards/delete/trash":
  title: {ru: убрать карточки в корзину, en: move cards to the bin}
  words: >-
    удаление карточки;
    удалить карточку; убрать старый товар из каталога; больше не продаю этот артикул; отправить карточку в архив;
    перенести неактуальные товары в корзину; delete a product; trash a listing; удалить товар или артикул; почистить
    каталог от ненужных позиций; вывести товар из ассортимента; remove discontinued items from the catalogue; archive
    old products

"POST /content/v2/cards/recover":
  title: {ru: вернуть карточки из корзины, en: restore cards from the bin}
  words: >-
    восстановить удалённую карточку; случайно удалил товар верни обратно; достать артикул из корзины; restore a deleted
    product; снова продаём товар из корзины; отменить удаление карточки; bring a listing back from the trash; undo
    deleting a product

"POST /content/v2/get/cards/trash":
  title: {ru: карточки в корзине, en: cards in the bin}
  words: >-
    удалённые карточки; что лежит в корзине; какие товары я удалил; архив карточек; deleted products; trashed listings

"GET /content/v2/cards/limits":
  title: {ru: лимиты на карточки, en: card allowances}
  words: >-
    сколько ещё карточек можно создать; бесплатный и платный лимит карточек; ограничение на число товаров; how many more
    listings can I create

"POST /content/v2/barcodes":
  title: {ru: создать баркоды, en: generate barcodes}
  words: >-
    сгенерировать штрихкоды; нужны новые шк для размеров; выдать свободные баркоды для нового товара; new ean codes

"POST /content/v2/cards/upload":
  title: {ru: создать карточки товаров, en: create product cards}
  usage: common
  words: >-
    завести новый товар; добавить новинку в каталог; выложить товар на продажу; загрузить новые карточки; сделать
    карточку с нуля; опубликовать новый артикул; create a listing; add a new product; list a new item for sale; publish
    new products

"POST /content/v2/cards/upload/add":
  title: {ru: добавить товары в склейку, en: add new cards to a merged card}
  words: >-
    добавить новый цвет к существующей карточке; создать карточку и присоединить к имеющейся; завести ещё один вариант
    товара в склейку; новая расцветка модели; add a variant to an existing listing; добавить новый цвет в ту же
    карточку; создать и сразу склеить; add another colour to a listing; тот же товар в другом цвете к остальным

"POST /content/v3/media/file":
  title: {ru: загрузить фото или видео файлом, en: upload a photo or video file}
  words: >-
    добавить фото в карточку; залить картинку с компьютера; прикрепить видео к товару; заменить главное фото; загрузить
    файл инфографики; upload an image file; загрузить новую обложку; поставить фото вторым или главным; change the main
    photo; add a video to a listing

"POST /content/v3/media/save":
  title: {ru: загрузить фото и видео по ссылкам, en: set photos and video from links}
  words: >-
    залить картинки в карточку по url; заменить все фото товара; поменять порядок фотографий; фото из облака по ссылке;
    удалить лишнее фото; replace images by url; переставить слайды местами; обновить фотографии; reorder product
    pictures

"POST /api/content/v1/recommendations/list":
  title: {ru: рекомендации в карточках, en: recommendations on cards}
  words: >-
    какие товары показаны в блоке продавец рекомендует; сопутствующие товары в моей карточке; что стоит в рекомендациях
    под товаром; cross-sell products

"POST /api/content/v1/recommendations/set":
  title: {ru: задать рекомендации в карточках, en: set recommendations on cards}
  words: >-
    добавить товары в блок продавец рекомендует; настроить сопутствующие товары; убрать артикул из рекомендаций
    карточки; допродажа с этим товаром покупают; set cross-sell products; рекомендовать под товаром другой мой товар;
    поменять подборку в карточке
