# A title and search words for each endpoint. Synonyms that hold for all of them are in vocabulary.yaml.
GET /user/report_api_limit:
  title: {ru: остаток запросов MPStats, en: MPStats call allowance}
  words: лимит тарифа; сколько запросов осталось; квота; calls left; quota
POST /analytics/v1/wb/category/list:
  title: {ru: дерево категорий WB, en: WB category tree}
  words: все категории; путь категории; рубрикатор; category paths
POST /analytics/v1/wb/category/items:
  title: {ru: товары категории WB, en: products of a WB category}
  words: топ товаров; лидеры продаж; что продаётся; top products
  usage: common
POST /analytics/v1/wb/category/categories:
  title: {ru: подкатегории категории WB, en: subcategories of a WB category}
  words: дочерние категории; объём рынка; child categories
POST /analytics/v1/wb/category/brands:
  title: {ru: бренды категории WB, en: brands of a WB category}
  words: доли брендов; топ брендов; brand shares
POST /analytics/v1/wb/category/sellers:
  title: {ru: продавцы категории WB, en: sellers of a WB category}
  words: доли продавцов; кто продаёт; конкуренты; seller shares
POST /analytics/v1/wb/category/trends:
  title: {ru: тренд категории WB, en: trend of a WB category}
  words: растёт или падает за годы; long-run growth
POST /analytics/v1/wb/category/by_date:
  title: {ru: продажи категории WB по дням, en: daily sales of a WB category}
  words: динамика выручки; revenue by day
POST /analytics/v1/wb/category/price_segmentation:
  title: {ru: ценовые сегменты категории WB, en: price bands of a WB category}
  words: по какой цене покупают; price segments
POST /analytics/v1/wb/category/compare:
  title: {ru: сравнение периодов категории WB, en: period comparison of a WB category}
  words: месяц к месяцу; compare two periods
POST /analytics/v1/wb/category/subjects:
  title: {ru: предметы категории WB, en: subjects of a WB category}
  words: разбивка по предметам; split by subject
POST /analytics/v1/wb/category/keywords:
  title: {ru: поисковые запросы категории WB, en: search phrases of a WB category}
  words: что ищут; семантика; keywords
POST /analytics/v1/wb/category/warehouses:
  title: {ru: склады категории WB, en: warehouses of a WB category}
  words: где лежит товар; stock by warehouse
GET /analytics/v1/wb/category/forecast/daily:
  title: {ru: прогноз категории WB по дням, en: daily forecast of a WB category}
  words: сколько будут покупать; demand forecast
GET /analytics/v1/wb/category/forecast/trend:
  title: {ru: прогноз тренда категории WB, en: trend forecast of a WB category}
  words: будет ли расти; expected growth
GET /analytics/v1/wb/category/season_effects/annual:
  title: {ru: сезонность категории WB за год, en: yearly seasonality of a WB category}
  words: когда сезон; пик спроса по месяцам; high season
GET /analytics/v1/wb/category/season_effects/weekly:
  title: {ru: сезонность категории WB по дням недели, en: weekday seasonality of a WB category}
  words: в какие дни недели покупают; best weekday
GET /analytics/v1/wb/subject/forecast/daily:
  title: {ru: прогноз ниши WB по дням, en: daily forecast of a WB niche}
  words: сколько будут покупать; demand forecast
GET /analytics/v1/wb/subject/forecast/trend:
  title: {ru: прогноз тренда ниши WB, en: trend forecast of a WB niche}
  words: будет ли расти; expected growth
GET /analytics/v1/wb/subject/season_effects/annual:
  title: {ru: сезонность ниши WB за год, en: yearly seasonality of a WB niche}
  words: когда сезон; пик спроса по месяцам; high season
GET /analytics/v1/wb/subject/season_effects/weekly:
  title: {ru: сезонность ниши WB по дням недели, en: weekday seasonality of a WB niche}
  words: в какие дни недели покупают; best weekday
POST /analytics/v1/wb/subject/list:
  title: {ru: список ниш WB, en: list of WB niches}
  words: выбор ниши; найти нишу; id предмета; choose a niche
GET /analytics/v1/wb/subject/{id}:
  title: {ru: сводка ниши WB, en: summary of a WB niche}
  words: общие сведения; overview
GET /analytics/v1/wb/subject/{id}/competitors:
  title: {ru: быстрорастущие конкуренты ниши WB, en: fast-growing competitors of a WB niche}
  words: кто растёт; новые игроки; rising rivals
POST /analytics/v1/wb/subject/items:
  title: {ru: товары ниши WB, en: products of a WB niche}
  words: топ товаров; лидеры продаж; что продаётся; top products; анализ ниши; объём ниши; конкуренты; niche analysis
  usage: common
POST /analytics/v1/wb/subject/categories:
  title: {ru: категории ниши WB, en: categories of a WB niche}
  words: разбивка по категориям; split by category
POST /analytics/v1/wb/subject/brands:
  title: {ru: бренды ниши WB, en: brands of a WB niche}
  words: доли брендов; топ брендов; brand shares
POST /analytics/v1/wb/subject/sellers:
  title: {ru: продавцы ниши WB, en: sellers of a WB niche}
  words: доли продавцов; кто продаёт; конкуренты; seller shares
POST /analytics/v1/wb/subject/trends:
  title: {ru: тренд ниши WB, en: trend of a WB niche}
  words: растёт или падает за годы; long-run growth
POST /analytics/v1/wb/subject/by_date:
  title: {ru: продажи ниши WB по дням, en: daily sales of a WB niche}
  words: динамика выручки; revenue by day
POST /analytics/v1/wb/subject/price_segmentation:
  title: {ru: ценовые сегменты ниши WB, en: price bands of a WB niche}
  words: по какой цене покупают; price segments
POST /analytics/v1/wb/subject/keywords:
  title: {ru: поисковые запросы ниши WB, en: search phrases of a WB niche}
  words: что ищут; семантика; keywords
POST /analytics/v1/wb/subject/compare:
  title: {ru: сравнение периодов ниши WB, en: period comparison of a WB niche}
  words: месяц к месяцу; compare two periods
POST /analytics/v1/wb/subject/warehouses:
  title: {ru: склады ниши WB, en: warehouses of a WB niche}
  words: где лежит товар; stock by warehouse
GET /analytics/v1/wb/subject/geography:
  title: {ru: география ниши WB, en: geography of a WB niche}
  words: в каких регионах покупают; sales by region
GET /analytics/v1/wb/subject/similar:
  title: {ru: соседние ниши ниши WB, en: related niches of a WB niche}
  words: похожие ниши; similar niches
POST /analytics/v1/wb/brand/items:
  title: {ru: товары бренда WB, en: products of a WB brand}
  words: топ товаров; лидеры продаж; что продаётся; top products; ассортимент
  usage: common
POST /analytics/v1/wb/brand/categories:
  title: {ru: категории бренда WB, en: categories of a WB brand}
  words: разбивка по категориям; split by category
POST /analytics/v1/wb/brand/sellers:
  title: {ru: продавцы бренда WB, en: sellers of a WB brand}
  words: доли продавцов; кто продаёт; конкуренты; seller shares
POST /analytics/v1/wb/brand/trends:
  title: {ru: тренд бренда WB, en: trend of a WB brand}
  words: растёт или падает за годы; long-run growth
POST /analytics/v1/wb/brand/by_date:
  title: {ru: продажи бренда WB по дням, en: daily sales of a WB brand}
  words: динамика выручки; revenue by day
POST /analytics/v1/wb/brand/warehouses:
  title: {ru: склады бренда WB, en: warehouses of a WB brand}
  words: где лежит товар; stock by warehouse
POST /analytics/v1/wb/brand/price_segmentation:
  title: {ru: ценовые сегменты бренда WB, en: price bands of a WB brand}
  words: по какой цене покупают; price segments
POST /analytics/v1/wb/brand/compare:
  title: {ru: сравнение периодов бренда WB, en: period comparison of a WB brand}
  words: месяц к месяцу; compare two periods
POST /analytics/v1/wb/brand/subjects:
  title: {ru: предметы бренда WB, en: subjects of a WB brand}
  words: разбивка по предметам; split by subject
POST /analytics/v1/wb/brand/keywords:
  title: {ru: поисковые запросы бренда WB, en: search phrases of a WB brand}
  words: что ищут; семантика; keywords
GET /analytics/v1/wb/brand/list:
  title: {ru: список брендов WB, en: list of WB brands}
  words: найти бренд; рейтинг брендов; find a brand
GET /analytics/v1/wb/brand/info:
  title: {ru: сводка бренда WB, en: summary of a WB brand}
  words: общие сведения; overview
POST /analytics/v1/wb/brand/feedback/comments:
  title: {ru: отзывы бренда WB, en: reviews of a WB brand}
  words: что пишут покупатели; feedback
GET /analytics/v1/wb/brand/feedback/comments/stats:
  title: {ru: итоги бренда WB по отзывам, en: review totals of a WB brand}
  words: средняя оценка; average rating
GET /analytics/v1/wb/brand/feedback/comments/graph:
  title: {ru: динамика отзывов бренда WB, en: reviews over time of a WB brand}
  words: график отзывов; review history
POST /analytics/v1/wb/seller/items:
  title: {ru: товары продавца WB, en: products of a WB seller}
  words: топ товаров; лидеры продаж; что продаётся; top products; ассортимент конкурента
  usage: common
POST /analytics/v1/wb/seller/categories:
  title: {ru: категории продавца WB, en: categories of a WB seller}
  words: разбивка по категориям; split by category
POST /analytics/v1/wb/seller/brands:
  title: {ru: бренды продавца WB, en: brands of a WB seller}
  words: доли брендов; топ брендов; brand shares
POST /analytics/v1/wb/seller/trends:
  title: {ru: тренд продавца WB, en: trend of a WB seller}
  words: растёт или падает за годы; long-run growth
POST /analytics/v1/wb/seller/by_date:
  title: {ru: продажи продавца WB по дням, en: daily sales of a WB seller}
  words: динамика выручки; revenue by day
POST /analytics/v1/wb/seller/warehouses:
  title: {ru: склады продавца WB, en: warehouses of a WB seller}
  words: где лежит товар; stock by warehouse
POST /analytics/v1/wb/seller/price_segmentation:
  title: {ru: ценовые сегменты продавца WB, en: price bands of a WB seller}
  words: по какой цене покупают; price segments
POST /analytics/v1/wb/seller/compare:
  title: {ru: сравнение периодов продавца WB, en: period comparison of a WB seller}
  words: месяц к месяцу; compare two periods
POST /analytics/v1/wb/seller/subjects:
  title: {ru: предметы продавца WB, en: subjects of a WB seller}
  words: разбивка по предметам; split by subject
POST /analytics/v1/wb/seller/keywords:
  title: {ru: поисковые запросы продавца WB, en: search phrases of a WB seller}
  words: что ищут; семантика; keywords
GET /analytics/v1/wb/seller/list:
  title: {ru: список продавцов WB, en: list of WB sellers}
  words: найти продавца; рейтинг продавцов; find a seller
GET /analytics/v1/wb/seller/{id}:
  title: {ru: сводка продавца WB, en: summary of a WB seller}
  words: общие сведения; overview
POST /analytics/v1/wb/identical/items:
  title: {ru: список аналогов товара по ИИ MPStats, en: products of the look-alikes by MPStats AI}
  words: топ товаров; лидеры продаж; что продаётся; top products; такие же товары; прямые конкуренты; same goods
  usage: common
POST /analytics/v1/wb/identical/categories:
  title: {ru: категории аналогов товара по ИИ MPStats, en: categories of the look-alikes by MPStats AI}
  words: разбивка по категориям; split by category
POST /analytics/v1/wb/identical/brands:
  title: {ru: бренды аналогов товара по ИИ MPStats, en: brands of the look-alikes by MPStats AI}
  words: доли брендов; топ брендов; brand shares
POST /analytics/v1/wb/identical/sellers:
  title: {ru: продавцы аналогов товара по ИИ MPStats, en: sellers of the look-alikes by MPStats AI}
  words: доли продавцов; кто продаёт; конкуренты; seller shares
POST /analytics/v1/wb/identical/price_segmentation:
  title: {ru: ценовые сегменты аналогов товара по ИИ MPStats, en: price bands of the look-alikes by MPStats AI}
  words: по какой цене покупают; price segments
POST /analytics/v1/wb/identical/trends:
  title: {ru: тренд аналогов товара по ИИ MPStats, en: trend of the look-alikes by MPStats AI}
  words: растёт или падает за годы; long-run growth
POST /analytics/v1/wb/identical/by_date:
  title: {ru: продажи по дням аналогов товара по ИИ MPStats, en: daily sales of the look-alikes by MPStats AI}
  words: динамика выручки; revenue by day
POST /analytics/v1/wb/identical/keywords:
  title: {ru: поисковые запросы аналогов товара по ИИ MPStats, en: search phrases of the look-alikes by MPStats AI}
  words: что ищут; семантика; keywords
POST /analytics/v1/wb/identical/warehouses:
  title: {ru: склады аналогов товара по ИИ MPStats, en: warehouses of the look-alikes by MPStats AI}
  words: где лежит товар; stock by warehouse
POST /analytics/v1/wb/identical/compare:
  title: {ru: сравнение периодов аналогов товара по ИИ MPStats, en: period comparison of the look-alikes by MPStats AI}
  words: месяц к месяцу; compare two periods
POST /analytics/v1/wb/identical_wb/items:
  title: {ru: список аналогов товара по ИИ WB, en: products of the look-alikes by WB AI}
  words: топ товаров; лидеры продаж; что продаётся; top products
  usage: rare
POST /analytics/v1/wb/identical_wb/categories:
  title: {ru: категории аналогов товара по ИИ WB, en: categories of the look-alikes by WB AI}
  words: разбивка по категориям; split by category
  usage: rare
POST /analytics/v1/wb/identical_wb/brands:
  title: {ru: бренды аналогов товара по ИИ WB, en: brands of the look-alikes by WB AI}
  words: доли брендов; топ брендов; brand shares
  usage: rare
POST /analytics/v1/wb/identical_wb/sellers:
  title: {ru: продавцы аналогов товара по ИИ WB, en: sellers of the look-alikes by WB AI}
  words: доли продавцов; кто продаёт; конкуренты; seller shares
  usage: rare
POST /analytics/v1/wb/identical_wb/price_segmentation:
  title: {ru: ценовые сегменты аналогов товара по ИИ WB, en: price bands of the look-alikes by WB AI}
  words: по какой цене покупают; price segments
  usage: rare
POST /analytics/v1/wb/identical_wb/trends:
  title: {ru: тренд аналогов товара по ИИ WB, en: trend of the look-alikes by WB AI}
  words: растёт или падает за годы; long-run growth
  usage: rare
POST /analytics/v1/wb/identical_wb/by_date:
  title: {ru: продажи по дням аналогов товара по ИИ WB, en: daily sales of the look-alikes by WB AI}
  words: динамика выручки; revenue by day
  usage: rare
POST /analytics/v1/wb/identical_wb/keywords:
  title: {ru: поисковые запросы аналогов товара по ИИ WB, en: search phrases of the look-alikes by WB AI}
  words: что ищут; семантика; keywords
  usage: rare
POST /analytics/v1/wb/identical_wb/warehouses:
  title: {ru: склады аналогов товара по ИИ WB, en: warehouses of the look-alikes by WB AI}
  words: где лежит товар; stock by warehouse
  usage: rare
POST /analytics/v1/wb/identical_wb/compare:
  title: {ru: сравнение периодов аналогов товара по ИИ WB, en: period comparison of the look-alikes by WB AI}
  words: месяц к месяцу; compare two periods
  usage: rare
POST /analytics/v1/wb/similar/items:
  title: {ru: товары полки «Похожие» у товара, en: products of the similar-goods shelf}
  words: топ товаров; лидеры продаж; что продаётся; top products
POST /analytics/v1/wb/similar/categories:
  title: {ru: категории полки «Похожие» у товара, en: categories of the similar-goods shelf}
  words: разбивка по категориям; split by category
POST /analytics/v1/wb/similar/brands:
  title: {ru: бренды полки «Похожие» у товара, en: brands of the similar-goods shelf}
  words: доли брендов; топ брендов; brand shares
POST /analytics/v1/wb/similar/sellers:
  title: {ru: продавцы полки «Похожие» у товара, en: sellers of the similar-goods shelf}
  words: доли продавцов; кто продаёт; конкуренты; seller shares
POST /analytics/v1/wb/similar/price_segmentation:
  title: {ru: ценовые сегменты полки «Похожие» у товара, en: price bands of the similar-goods shelf}
  words: по какой цене покупают; price segments
POST /analytics/v1/wb/similar/trends:
  title: {ru: тренд полки «Похожие» у товара, en: trend of the similar-goods shelf}
  words: растёт или падает за годы; long-run growth
POST /analytics/v1/wb/similar/by_date:
  title: {ru: продажи по дням полки «Похожие» у товара, en: daily sales of the similar-goods shelf}
  words: динамика выручки; revenue by day
POST /analytics/v1/wb/similar/keywords:
  title: {ru: поисковые запросы полки «Похожие» у товара, en: search phrases of the similar-goods shelf}
  words: что ищут; семантика; keywords
POST /analytics/v1/wb/similar/warehouses:
  title: {ru: склады полки «Похожие» у товара, en: warehouses of the similar-goods shelf}
  words: где лежит товар; stock by warehouse
POST /analytics/v1/wb/similar/compare:
  title: {ru: сравнение периодов полки «Похожие» у товара, en: period comparison of the similar-goods shelf}
  words: месяц к месяцу; compare two periods
POST /analytics/v1/wb/in_similar/items:
  title: {ru: "список карточек, где товар стоит в «Похожих»", en: products of the cards recommending a product}
  words: топ товаров; лидеры продаж; что продаётся; top products
  usage: rare
POST /analytics/v1/wb/in_similar/categories:
  title: {ru: "категории карточек, где товар стоит в «Похожих»", en: categories of the cards recommending a product}
  words: разбивка по категориям; split by category
  usage: rare
POST /analytics/v1/wb/in_similar/brands:
  title: {ru: "бренды карточек, где товар стоит в «Похожих»", en: brands of the cards recommending a product}
  words: доли брендов; топ брендов; brand shares
  usage: rare
POST /analytics/v1/wb/in_similar/sellers:
  title: {ru: "продавцы карточек, где товар стоит в «Похожих»", en: sellers of the cards recommending a product}
  words: доли продавцов; кто продаёт; конкуренты; seller shares
  usage: rare
POST /analytics/v1/wb/in_similar/price_segmentation:
  title: {ru: "ценовые сегменты карточек, где товар стоит в «Похожих»", en: price bands of the cards recommending a product}
  words: по какой цене покупают; price segments
  usage: rare
POST /analytics/v1/wb/in_similar/trends:
  title: {ru: "тренд карточек, где товар стоит в «Похожих»", en: trend of the cards recommending a product}
  words: растёт или падает за годы; long-run growth
  usage: rare
POST /analytics/v1/wb/in_similar/by_date:
  title: {ru: "продажи по дням карточек, где товар стоит в «Похожих»", en: daily sales of the cards recommending a product}
  words: динамика выручки; revenue by day
  usage: rare
POST /analytics/v1/wb/in_similar/keywords:
  title: {ru: "поисковые запросы карточек, где товар стоит в «Похожих»", en: search phrases of the cards recommending a product}
  words: что ищут; семантика; keywords
  usage: rare
POST /analytics/v1/wb/in_similar/warehouses:
  title: {ru: "склады карточек, где товар стоит в «Похожих»", en: warehouses of the cards recommending a product}
  words: где лежит товар; stock by warehouse
  usage: rare
POST /analytics/v1/wb/in_similar/compare:
  title: {ru: "сравнение периодов карточек, где товар стоит в «Похожих»", en: period comparison of the cards recommending a product}
  words: месяц к месяцу; compare two periods
  usage: rare
GET /analytics/v1/wb/items/{id}:
  title: {ru: сводка товара WB, en: summary of a WB product}
  words: общие сведения; overview
GET /analytics/v1/wb/items/{id}/full:
  title: {ru: подробная сводка товара WB, en: full details of a WB product}
  words: всё о карточке с итогами; фото; details with totals
GET /analytics/v1/wb/items/{id}/by_period:
  title: {ru: продажи и остатки товара WB за период, en: sales and stock over a period of a WB product}
  words: сколько продаёт; выручка по дням; история цены; how much it sells
  usage: common
GET /analytics/v1/wb/items/{id}/balance/stores:
  title: {ru: остатки товара WB по складам, en: stock by warehouse of a WB product}
  words: где лежит; inventory
GET /analytics/v1/wb/items/{id}/balance/sizes:
  title: {ru: остатки товара WB по размерам, en: stock by size of a WB product}
  words: какие размеры в наличии; sizes available
GET /analytics/v1/wb/items/{id}/balance/stores_and_sizes:
  title: {ru: остатки товара WB по складам и размерам, en: stock by warehouse and size of a WB product}
  words: размеры на каждом складе; sizes in each warehouse
GET /analytics/v1/wb/items/{id}/balance/colors:
  title: {ru: остатки товара WB по цветам, en: stock by colour of a WB product}
  words: расцветки в наличии; colors available
GET /analytics/v1/wb/items/{id}/sales/stores:
  title: {ru: продажи товара WB по складам, en: sales by warehouse of a WB product}
  words: с каких складов продаёт; where it ships from
GET /analytics/v1/wb/items/{id}/sales/sizes:
  title: {ru: продажи товара WB по размерам, en: sales by size of a WB product}
  words: ходовые размеры; best sizes
GET /analytics/v1/wb/items/{id}/sales/heatmap:
  title: {ru: тепловая карта продаж товара WB, en: sales heat map of a WB product}
  words: когда покупают; heatmap
GET /analytics/v1/wb/items/{id}/stores:
  title: {ru: показатели товара WB по складам, en: figures by warehouse of a WB product}
  words: продажи и остатки складов вместе; warehouse summary
GET /analytics/v1/wb/items/{id}/search_stats:
  title: {ru: видимость товара WB в поиске, en: search visibility of a WB product}
  words: поисковый трафик; средняя позиция; search traffic
POST /analytics/v1/wb/items/{id}/keywords:
  title: {ru: позиции товара WB по запросам, en: search rank by phrase of a WB product}
  words: по каким запросам находят; место в выдаче; keyword positions
POST /analytics/v1/wb/items/{id}/keywords/hourly:
  title: {ru: позиции товара WB по часам, en: hourly search rank of a WB product}
  words: почасовая выдача; rank by hour
GET /analytics/v1/wb/items/{id}/comments:
  title: {ru: отзывы товара WB, en: reviews of a WB product}
  words: что пишут покупатели; feedback
GET /analytics/v1/wb/items/{id}/faq:
  title: {ru: вопросы покупателей товара WB, en: buyer questions of a WB product}
  words: что спрашивают; faq
GET /analytics/v1/wb/items/{id}/photos_history:
  title: {ru: история фото товара WB, en: photo history of a WB product}
  words: когда меняли фотографии; image changes
POST /analytics/v1/oz/category/list:
  title: {ru: дерево категорий Ozon, en: Ozon category tree}
  words: все категории; путь категории; рубрикатор; category paths
POST /analytics/v1/oz/category/items:
  title: {ru: товары категории Ozon, en: products of an Ozon category}
  words: топ товаров; лидеры продаж; что продаётся; top products
POST /analytics/v1/oz/category/categories:
  title: {ru: подкатегории категории Ozon, en: subcategories of an Ozon category}
  words: дочерние категории; объём рынка; child categories
POST /analytics/v1/oz/category/sellers:
  title: {ru: продавцы категории Ozon, en: sellers of an Ozon category}
  words: доли продавцов; кто продаёт; конкуренты; seller shares
POST /analytics/v1/oz/category/brands:
  title: {ru: бренды категории Ozon, en: brands of an Ozon category}
  words: доли брендов; топ брендов; brand shares
POST /analytics/v1/oz/category/by_date:
  title: {ru: продажи категории Ozon по дням, en: daily sales of an Ozon category}
  words: динамика выручки; revenue by day
POST /analytics/v1/oz/category/price_segmentation:
  title: {ru: ценовые сегменты категории Ozon, en: price bands of an Ozon category}
  words: по какой цене покупают; price segments
POST /analytics/v1/oz/category/trends:
  title: {ru: тренд категории Ozon, en: trend of an Ozon category}
  words: растёт или падает за годы; long-run growth
POST /analytics/v1/oz/category/keywords:
  title: {ru: поисковые запросы категории Ozon, en: search phrases of an Ozon category}
  words: что ищут; семантика; keywords
POST /analytics/v1/oz/category/niches:
  title: {ru: предметы категории Ozon, en: subjects of an Ozon category}
  words: разбивка по нишам; split by niche
POST /analytics/v1/oz/category/compare:
  title: {ru: сравнение периодов категории Ozon, en: period comparison of an Ozon category}
  words: месяц к месяцу; compare two periods
POST /analytics/v1/oz/brand/items:
  title: {ru: товары бренда Ozon, en: products of an Ozon brand}
  words: топ товаров; лидеры продаж; что продаётся; top products; ассортимент
POST /analytics/v1/oz/brand/categories:
  title: {ru: категории бренда Ozon, en: categories of an Ozon brand}
  words: разбивка по категориям; split by category
POST /analytics/v1/oz/brand/sellers:
  title: {ru: продавцы бренда Ozon, en: sellers of an Ozon brand}
  words: доли продавцов; кто продаёт; конкуренты; seller shares
POST /analytics/v1/oz/brand/by_date:
  title: {ru: продажи бренда Ozon по дням, en: daily sales of an Ozon brand}
  words: динамика выручки; revenue by day
POST /analytics/v1/oz/brand/price_segmentation:
  title: {ru: ценовые сегменты бренда Ozon, en: price bands of an Ozon brand}
  words: по какой цене покупают; price segments
POST /analytics/v1/oz/brand/trends:
  title: {ru: тренд бренда Ozon, en: trend of an Ozon brand}
  words: растёт или падает за годы; long-run growth
POST /analytics/v1/oz/brand/keywords:
  title: {ru: поисковые запросы бренда Ozon, en: search phrases of an Ozon brand}
  words: что ищут; семантика; keywords
POST /analytics/v1/oz/brand/niches:
  title: {ru: предметы бренда Ozon, en: subjects of an Ozon brand}
  words: разбивка по нишам; split by niche
GET /analytics/v1/oz/brand/geography:
  title: {ru: география бренда Ozon, en: geography of an Ozon brand}
  words: в каких регионах покупают; sales by region
POST /analytics/v1/oz/brand/compare:
  title: {ru: сравнение периодов бренда Ozon, en: period comparison of an Ozon brand}
  words: месяц к месяцу; compare two periods
GET /analytics/v1/oz/brand/list:
  title: {ru: список брендов Ozon, en: list of Ozon brands}
  words: найти бренд; рейтинг брендов; find a brand
GET /analytics/v1/oz/brand/info:
  title: {ru: сводка бренда Ozon, en: summary of an Ozon brand}
  words: общие сведения; overview
POST /analytics/v1/oz/seller/items:
  title: {ru: товары продавца Ozon, en: products of an Ozon seller}
  words: топ товаров; лидеры продаж; что продаётся; top products; ассортимент конкурента
POST /analytics/v1/oz/seller/categories:
  title: {ru: категории продавца Ozon, en: categories of an Ozon seller}
  words: разбивка по категориям; split by category
POST /analytics/v1/oz/seller/brands:
  title: {ru: бренды продавца Ozon, en: brands of an Ozon seller}
  words: доли брендов; топ брендов; brand shares
POST /analytics/v1/oz/seller/by_date:
  title: {ru: продажи продавца Ozon по дням, en: daily sales of an Ozon seller}
  words: динамика выручки; revenue by day
POST /analytics/v1/oz/seller/price_segmentation:
  title: {ru: ценовые сегменты продавца Ozon, en: price bands of an Ozon seller}
  words: по какой цене покупают; price segments
POST /analytics/v1/oz/seller/trends:
  title: {ru: тренд продавца Ozon, en: trend of an Ozon seller}
  words: растёт или падает за годы; long-run growth
POST /analytics/v1/oz/seller/keywords:
  title: {ru: поисковые запросы продавца Ozon, en: search phrases of an Ozon seller}
  words: что ищут; семантика; keywords
POST /analytics/v1/oz/seller/niches:
  title: {ru: предметы продавца Ozon, en: subjects of an Ozon seller}
  words: разбивка по нишам; split by niche
GET /analytics/v1/oz/seller/geography:
  title: {ru: география продавца Ozon, en: geography of an Ozon seller}
  words: в каких регионах покупают; sales by region
POST /analytics/v1/oz/seller/compare:
  title: {ru: сравнение периодов продавца Ozon, en: period comparison of an Ozon seller}
  words: месяц к месяцу; compare two periods
POST /analytics/v1/oz/seller/list:
  title: {ru: список продавцов Ozon, en: list of Ozon sellers}
  words: найти продавца; рейтинг продавцов; find a seller
GET /analytics/v1/oz/seller/{id}:
  title: {ru: сводка продавца Ozon, en: summary of an Ozon seller}
  words: общие сведения; overview
GET /analytics/v1/oz/items/{id}/sales:
  title: {ru: история продаж товара Ozon, en: sales history of an Ozon product}
  words: сколько продаёт; how much it sells
GET /analytics/v1/oz/items/{id}/full:
  title: {ru: подробная сводка товара Ozon, en: full details of an Ozon product}
  words: всё о карточке с итогами; фото; details with totals
GET /analytics/v1/oz/items/{id}/by_day:
  title: {ru: снимки товара Ozon за один день, en: snapshots within a day of an Ozon product}
  words: изменения в течение суток; intraday
GET /analytics/v1/oz/items/{id}/balance:
  title: {ru: остатки товара Ozon по складам на дату, en: stock by warehouse on a date of an Ozon product}
  words: где лежит; inventory
GET /analytics/v1/oz/items/{id}/categories:
  title: {ru: позиции товара Ozon в категориях, en: rank in categories of an Ozon product}
  words: место в каталоге; category position
GET /analytics/v1/oz/items/{id}/keywords:
  title: {ru: позиции товара Ozon по запросам, en: search rank by phrase of an Ozon product}
  words: по каким запросам находят; место в выдаче; keyword positions
GET /analytics/v1/oz/items/{id}/by_period:
  title: {ru: продажи и остатки товара Ozon за период, en: sales and stock over a period of an Ozon product}
  words: сколько продаёт; выручка по дням; история цены; how much it sells
GET /analytics/v1/oz/items/{id}/search_stats:
  title: {ru: видимость товара Ozon в поиске, en: search visibility of an Ozon product}
  words: поисковый трафик; средняя позиция; search traffic
GET /analytics/v1/oz/items/{id}/stores:
  title: {ru: показатели товара Ozon по складам, en: figures by warehouse of an Ozon product}
  words: продажи и остатки складов вместе; warehouse summary
GET /analytics/v1/oz/items/{id}/comments:
  title: {ru: отзывы товара Ozon, en: reviews of an Ozon product}
  words: что пишут покупатели; feedback
GET /analytics/v1/oz/items/{id}/comments/ai_recommendations:
  title: {ru: советы ИИ товара Ozon по отзывам, en: AI advice from reviews of an Ozon product}
  words: что улучшить; what to improve
GET /analytics/v1/oz/items/{id}/versions:
  title: {ru: версии карточки товара Ozon, en: card revisions of an Ozon product}
  words: история изменений; change history
GET /analytics/v1/oz/items/{id}/versions/{hash}:
  title: {ru: одна версия карточки товара Ozon, en: one card revision of an Ozon product}
  words: старая редакция; earlier version
GET /analytics/v1/oz/items/{id}/versions/compare:
  title: {ru: сравнение версий карточки товара Ozon, en: difference of card revisions of an Ozon product}
  words: что изменили; what changed
POST /ym/get/category:
  title: {ru: товары категории Яндекс Маркета, en: products of a Yandex Market category}
  words: топ товаров; лидеры продаж; что продаётся; top products
GET /ym/get/category/categories:
  title: {ru: подкатегории категории Яндекс Маркета, en: subcategories of a Yandex Market category}
  words: дочерние категории; объём рынка; child categories
GET /ym/get/category/sellers:
  title: {ru: продавцы категории Яндекс Маркета, en: sellers of a Yandex Market category}
  words: доли продавцов; кто продаёт; конкуренты; seller shares
GET /ym/get/category/brands:
  title: {ru: бренды категории Яндекс Маркета, en: brands of a Yandex Market category}
  words: доли брендов; топ брендов; brand shares
GET /ym/get/category/by_date:
  title: {ru: продажи категории Яндекс Маркета по дням, en: daily sales of a Yandex Market category}
  words: динамика выручки; revenue by day
GET /ym/get/category/price_segmentation:
  title: {ru: ценовые сегменты категории Яндекс Маркета, en: price bands of a Yandex Market category}
  words: по какой цене покупают; price segments
POST /ym/get/category/compare:
  title: {ru: сравнение периодов категории Яндекс Маркета, en: period comparison of a Yandex Market category}
  words: месяц к месяцу; compare two periods
POST /ym/get/brand:
  title: {ru: товары бренда Яндекс Маркета, en: products of a Yandex Market brand}
  words: топ товаров; лидеры продаж; что продаётся; top products; ассортимент
GET /ym/get/brand/categories:
  title: {ru: категории бренда Яндекс Маркета, en: categories of a Yandex Market brand}
  words: разбивка по категориям; split by category
GET /ym/get/brand/sellers:
  title: {ru: продавцы бренда Яндекс Маркета, en: sellers of a Yandex Market brand}
  words: доли продавцов; кто продаёт; конкуренты; seller shares
GET /ym/get/brand/by_date:
  title: {ru: продажи бренда Яндекс Маркета по дням, en: daily sales of a Yandex Market brand}
  words: динамика выручки; revenue by day
GET /ym/get/brand/price_segmentation:
  title: {ru: ценовые сегменты бренда Яндекс Маркета, en: price bands of a Yandex Market brand}
  words: по какой цене покупают; price segments
POST /ym/get/brand/compare:
  title: {ru: сравнение периодов бренда Яндекс Маркета, en: period comparison of a Yandex Market brand}
  words: месяц к месяцу; compare two periods
POST /ym/get/seller:
  title: {ru: товары продавца Яндекс Маркета, en: products of a Yandex Market seller}
  words: топ товаров; лидеры продаж; что продаётся; top products; ассортимент конкурента
GET /ym/get/seller/categories:
  title: {ru: категории продавца Яндекс Маркета, en: categories of a Yandex Market seller}
  words: разбивка по категориям; split by category
GET /ym/get/seller/brands:
  title: {ru: бренды продавца Яндекс Маркета, en: brands of a Yandex Market seller}
  words: доли брендов; топ брендов; brand shares
GET /ym/get/seller/by_date:
  title: {ru: продажи продавца Яндекс Маркета по дням, en: daily sales of a Yandex Market seller}
  words: динамика выручки; revenue by day
GET /ym/get/seller/price_segmentation:
  title: {ru: ценовые сегменты продавца Яндекс Маркета, en: price bands of a Yandex Market seller}
  words: по какой цене покупают; price segments
POST /ym/get/seller/compare:
  title: {ru: сравнение периодов продавца Яндекс Маркета, en: period comparison of a Yandex Market seller}
  words: месяц к месяцу; compare two periods
GET /ym/get/item/{id}/sales:
  title: {ru: история продаж товара Яндекс Маркета, en: sales history of a Yandex Market product}
  words: сколько продаёт; how much it sells
