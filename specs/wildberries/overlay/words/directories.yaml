"GET /content/v2/object/parent/all":
  title: {ru: родительские категории, en: parent categories}
  words: >-
    разделы каталога верхнего уровня; основные крупные категории площадки; корневые категории; какие вообще есть
    категории; top-level categories; список разделов сайта; одежда электроника дом и другие разделы

"GET /content/v2/object/all":
  title: {ru: предметы каталога, en: catalogue subjects}
  words: >-
    в какую категорию завести товар; найти id предмета; подобрать предмет для карточки; список подкатегорий; к какому
    предмету относится товар; subject id; find a subcategory; какой это предмет; как называется категория для моего
    товара; куда отнести товар при создании карточки; найти предмет по названию; какие предметы входят в категорию;
    which category fits my product; к какой категории относится товар

"GET /content/v2/object/charcs/{subjectId}":
  title: {ru: характеристики предмета, en: subject attributes}
  words: >-
    какие поля заполнять в карточке; обязательные характеристики категории; какие параметры и атрибуты нужны для
    предмета; свойства для нового товара; required attributes of a category; что обязательно заполнять для товара; какие
    данные о товаре попросят при создании карточки; список характеристик и единицы измерения; шаблон карточки; which
    fields must I fill in

"GET /content/v2/directory/colors":
  title: {ru: допустимые цвета, en: allowed colours}
  words: >-
    справочник цветов; какой цвет можно указать в карточке; как называется оттенок; палитра; color values; есть ли такой
    цвет в списке

"GET /content/v2/directory/kinds":
  title: {ru: значения поля «Пол», en: allowed genders}
  words: >-
    справочник полов; какой пол можно указать в карточке; мужской женский детский унисекс; gender values

"GET /content/v2/directory/countries":
  title: {ru: страны производства, en: countries of origin}
  words: >-
    справочник стран; как указать страну изготовителя в карточке; страна происхождения; made in; country list

"GET /content/v2/directory/seasons":
  title: {ru: допустимые сезоны, en: allowed seasons}
  words: >-
    справочник сезонов; какой сезон можно указать в карточке; демисезон круглогодичный; season values

"GET /content/v2/directory/vat":
  title: {ru: ставки НДС, en: VAT rates}
  words: >-
    какой ндс можно указать в карточке; справочник налоговых ставок; допустимые значения ндс; tax rate values; какая
    ставка ндс есть в списке; без ндс или усн

"GET /content/v2/directory/tnved":
  title: {ru: коды ТН ВЭД, en: customs commodity codes}
  words: >-
    подобрать тнвэд для предмета; таможенный код товара; какой тн вэд указать в карточке; hs code

"GET /api/content/v1/brands":
  title: {ru: бренды предмета, en: brands of a subject}
  words: >-
    справочник брендов; какие бренды есть в категории; есть ли бренд в базе; какой бренд можно указать в карточке; найти
    id бренда; brand directory; появился ли бренд в списке; зарегистрированные марки

"GET /api/content/v2/directory/okpd":
  title: {ru: коды ОКПД2 предмета, en: a subject's OKPD2 codes}
  words: >-
    подобрать окпд для предмета; какой окпд2 указать в карточке; okpd code for a product

"GET /api/content/v2/directory/okpd/all":
  title: {ru: весь классификатор ОКПД2, en: the whole OKPD2 classifier}
  usage: rare
  words: >-
    полный справочник окпд; что означает код окпд2; найти окпд по первым цифрам; all okpd codes

"GET /api/content/v2/directory/tnved/all":
  title: {ru: весь классификатор ТН ВЭД, en: the whole customs classifier}
  usage: rare
  words: >-
    полный справочник тнвэд; расшифровка тн вэд по первым цифрам; all hs codes

"GET /api/marketplace/v3/fbs/dictionaries/countries/oksm":
  title: {ru: страны по ОКСМ, en: OKSM country codes}
  usage: rare
  words: >-
    цифровой код страны перевозчика; классификатор стран мира оксм; numeric country code
