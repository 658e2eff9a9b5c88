# A title and search words for each endpoint. Synonyms that hold for all of them are in vocabulary.yaml.
GET /user/report_api_limit:
  title: {ru: остаток запросов MPStats, en: MPStats call allowance}
  words: лимит тарифа; сколько запросов осталось; квота; calls left; quota
POST /analytics/v1/wb/category/list:
  title: {ru: дерево категорий WB, en: WB category tree}
  words: все категории; путь категории; рубрикатор; category paths
POST /analytics/v1/wb/category/items:
  title: {ru: товары категории WB, en: WB category products}
  words: топ товаров; лидеры продаж; что продаётся; top products
  usage: common
POST /analytics/v1/wb/category/categories:
  title: {ru: подкатегории категории WB, en: WB category subcategories}
  words: дочерние категории; объём рынка; child categories
POST /analytics/v1/wb/category/brands:
  title: {ru: бренды категории WB, en: WB category brands}
  words: доли брендов; топ брендов; brand shares
POST /analytics/v1/wb/category/sellers:
  title: {ru: продавцы категории WB, en: WB category sellers}
  words: доли продавцов; кто продаёт; конкуренты; seller shares
POST /analytics/v1/wb/category/trends:
  title: {ru: тренд категории WB, en: WB category trend}
  words: растёт или падает за годы; long-run growth
POST /analytics/v1/wb/category/by_date:
  title: {ru: продажи категории WB по дням, en: WB category daily sales}
  words: динамика выручки; revenue by day
POST /analytics/v1/wb/category/price_segmentation:
  title: {ru: ценовые сегменты категории WB, en: WB category price bands}
  words: по какой цене покупают; price segments
POST /analytics/v1/wb/category/compare:
  title: {ru: сравнение периодов категории WB, en: WB category period comparison}
  words: месяц к месяцу; compare two periods
POST /analytics/v1/wb/category/subjects:
  title: {ru: предметы категории WB, en: WB category subjects}
  words: разбивка по предметам; split by subject
POST /analytics/v1/wb/category/keywords:
  title: {ru: поисковые запросы категории WB, en: WB category search phrases}
  words: что ищут; семантика; keywords
POST /analytics/v1/wb/category/warehouses:
  title: {ru: склады категории WB, en: WB category warehouses}
  words: где лежит товар; stock by warehouse
GET /analytics/v1/wb/category/forecast/daily:
  title: {ru: прогноз категории WB по дням, en: WB category daily forecast}
  words: сколько будут покупать; demand forecast
GET /analytics/v1/wb/category/forecast/trend:
  title: {ru: прогноз тренда категории WB, en: WB category trend forecast}
  words: будет ли расти; expected growth
GET /analytics/v1/wb/category/season_effects/annual:
  title: {ru: сезонность категории WB за год, en: WB category yearly seasonality}
  words: когда сезон; пик спроса по месяцам; high season
GET /analytics/v1/wb/category/season_effects/weekly:
  title: {ru: сезонность категории WB по дням недели, en: WB category weekday seasonality}
  words: в какие дни недели покупают; best weekday
GET /analytics/v1/wb/subject/forecast/daily:
  title: {ru: прогноз ниши WB по дням, en: WB niche daily forecast}
  words: сколько будут покупать; demand forecast
GET /analytics/v1/wb/subject/forecast/trend:
  title: {ru: прогноз тренда ниши WB, en: WB niche trend forecast}
  words: будет ли расти; expected growth
GET /analytics/v1/wb/subject/season_effects/annual:
  title: {ru: сезонность ниши WB за год, en: WB niche yearly seasonality}
  words: когда сезон; пик спроса по месяцам; high season
GET /analytics/v1/wb/subject/season_effects/weekly:
  title: {ru: сезонность ниши WB по дням недели, en: WB niche weekday seasonality}
  words: в какие дни недели покупают; best weekday
POST /analytics/v1/wb/subject/list:
  title: {ru: список ниш WB, en: list of WB niches}
  words: выбор ниши; найти нишу; id предмета; choose a niche
GET /analytics/v1/wb/subject/{id}:
  title: {ru: сводка ниши WB, en: WB niche summary}
  words: общие сведения; overview
GET /analytics/v1/wb/subject/{id}/competitors:
  title: {ru: быстрорастущие конкуренты ниши WB, en: WB niche fast-growing competitors}
  words: кто растёт; новые игроки; rising rivals
POST /analytics/v1/wb/subject/items:
  title: {ru: товары ниши WB, en: WB niche products}
  words: топ товаров; лидеры продаж; что продаётся; top products; анализ ниши; объём ниши; конкуренты; niche analysis
  usage: common
POST /analytics/v1/wb/subject/categories:
  title: {ru: категории ниши WB, en: WB niche categories}
  words: разбивка по категориям; split by category
POST /analytics/v1/wb/subject/brands:
  title: {ru: бренды ниши WB, en: WB niche brands}
  words: доли брендов; топ брендов; brand shares
POST /analytics/v1/wb/subject/sellers:
  title: {ru: продавцы ниши WB, en: WB niche sellers}
  words: доли продавцов; кто продаёт; конкуренты; seller shares
POST /analytics/v1/wb/subject/trends:
  title: {ru: тренд ниши WB, en: WB niche trend}
  words: растёт или падает за годы; long-run growth
POST /analytics/v1/wb/subject/by_date:
  title: {ru: продажи ниши WB по дням, en: WB niche daily sales}
  words: динамика выручки; revenue by day
POST /analytics/v1/wb/subject/price_segmentation:
  title: {ru: ценовые сегменты ниши WB, en: WB niche price bands}
  words: по какой цене покупают; price segments
POST /analytics/v1/wb/subject/keywords:
  title: {ru: поисковые запросы ниши WB, en: WB niche search phrases}
  words: что ищут; семантика; keywords
POST /analytics/v1/wb/subject/compare:
  title: {ru: сравнение периодов ниши WB, en: WB niche period comparison}
  words: месяц к месяцу; compare two periods
POST /analytics/v1/wb/subject/warehouses:
  title: {ru: склады ниши WB, en: WB niche warehouses}
  words: где лежит товар; stock by warehouse
GET /analytics/v1/wb/subject/geography:
  title: {ru: география ниши WB, en: WB niche geography}
  words: в каких регионах покупают; sales by region
GET /analytics/v1/wb/subject/similar:
  title: {ru: соседние ниши ниши WB, en: WB niche related niches}
  words: похожие ниши; similar niches
POST /analytics/v1/wb/brand/items:
  title: {ru: товары бренда WB, en: WB brand products}
  words: топ товаров; лидеры продаж; что продаётся; top products; ассортимент
  usage: common
POST /analytics/v1/wb/brand/categories:
  title: {ru: категории бренда WB, en: WB brand categories}
  words: разбивка по категориям; split by category
POST /analytics/v1/wb/brand/sellers:
  title: {ru: продавцы бренда WB, en: WB brand sellers}
  words: доли продавцов; кто продаёт; конкуренты; seller shares
POST /analytics/v1/wb/brand/trends:
  title: {ru: тренд бренда WB, en: WB brand trend}
  words: растёт или падает за годы; long-run growth
POST /analytics/v1/wb/brand/by_date:
  title: {ru: продажи бренда WB по дням, en: WB brand daily sales}
  words: динамика выручки; revenue by day
POST /analytics/v1/wb/brand/warehouses:
  title: {ru: склады бренда WB, en: WB brand warehouses}
  words: где лежит товар; stock by warehouse
POST /analytics/v1/wb/brand/price_segmentation:
  title: {ru: ценовые сегменты бренда WB, en: WB brand price bands}
  words: по какой цене покупают; price segments
POST /analytics/v1/wb/brand/compare:
  title: {ru: сравнение периодов бренда WB, en: WB brand period comparison}
  words: месяц к месяцу; compare two periods
POST /analytics/v1/wb/brand/subjects:
  title: {ru: предметы бренда WB, en: WB brand subjects}
  words: разбивка по предметам; split by subject
POST /analytics/v1/wb/brand/keywords:
  title: {ru: поисковые запросы бренда WB, en: WB brand search phrases}
  words: что ищут; семантика; keywords
GET /analytics/v1/wb/brand/list:
  title: {ru: список брендов WB, en: list of WB brands}
  words: найти бренд; рейтинг брендов; find a brand
GET /analytics/v1/wb/brand/info:
  title: {ru: сводка бренда WB, en: WB brand summary}
  words: общие сведения; overview
POST /analytics/v1/wb/brand/feedback/comments:
  title: {ru: отзывы бренда WB, en: WB brand reviews}
  words: что пишут покупатели; feedback
GET /analytics/v1/wb/brand/feedback/comments/stats:
  title: {ru: итоги бренда WB по отзывам, en: WB brand review totals}
  words: средняя оценка; average rating
GET /analytics/v1/wb/brand/feedback/comments/graph:
  title: {ru: динамика отзывов бренда WB, en: WB brand reviews over time}
  words: график отзывов; review history
POST /analytics/v1/wb/seller/items:
  title: {ru: товары продавца WB, en: WB seller products}
  words: топ товаров; лидеры продаж; что продаётся; top products; ассортимент конкурента
  usage: common
POST /analytics/v1/wb/seller/categories:
  title: {ru: категории продавца WB, en: WB seller categories}
  words: разбивка по категориям; split by category
POST /analytics/v1/wb/seller/brands:
  title: {ru: бренды продавца WB, en: WB seller brands}
  words: доли брендов; топ брендов; brand shares
POST /analytics/v1/wb/seller/trends:
  title: {ru: тренд продавца WB, en: WB seller trend}
  words: растёт или падает за годы; long-run growth
POST /analytics/v1/wb/seller/by_date:
  title: {ru: продажи продавца WB по дням, en: WB seller daily sales}
  words: динамика выручки; revenue by day
POST /analytics/v1/wb/seller/warehouses:
  title: {ru: склады продавца WB, en: WB seller warehouses}
  words: где лежит товар; stock by warehouse
POST /analytics/v1/wb/seller/price_segmentation:
  title: {ru: ценовые сегменты продавца WB, en: WB seller price bands}
  words: по какой цене покупают; price segments
POST /analytics/v1/wb/seller/compare:
  title: {ru: сравнение периодов продавца WB, en: WB seller period comparison}
  words: месяц к месяцу; compare two periods
POST /analytics/v1/wb/seller/subjects:
  title: {ru: предметы продавца WB, en: WB seller subjects}
  words: разбивка по предметам; split by subject
POST /analytics/v1/wb/seller/keywords:
  title: {ru: поисковые запросы продавца WB, en: WB seller search phrases}
  words: что ищут; семантика; keywords
GET /analytics/v1/wb/seller/list:
  title: {ru: список продавцов WB, en: list of WB sellers}
  words: найти продавца; рейтинг продавцов; find a seller
GET /analytics/v1/wb/seller/{id}:
  title: {ru: сводка продавца WB, en: WB seller summary}
  words: общие сведения; overview
POST /analytics/v1/wb/identical/items:
  title: {ru: список аналогов товара по ИИ MPStats, en: look-alike products by MPStats AI}
  words: топ товаров; лидеры продаж; что продаётся; top products; такие же товары; прямые конкуренты; same goods
  usage: common
POST /analytics/v1/wb/identical/categories:
  title: {ru: категории аналогов товара по ИИ MPStats, en: look-alike categories by MPStats AI}
  words: разбивка по категориям; split by category
POST /analytics/v1/wb/identical/brands:
  title: {ru: бренды аналогов товара по ИИ MPStats, en: look-alike brands by MPStats AI}
  words: доли брендов; топ брендов; brand shares
POST /analytics/v1/wb/identical/sellers:
  title: {ru: продавцы аналогов товара по ИИ MPStats, en: look-alike sellers by MPStats AI}
  words: доли продавцов; кто продаёт; конкуренты; seller shares
POST /analytics/v1/wb/identical/price_segmentation:
  title: {ru: ценовые сегменты аналогов товара по ИИ MPStats, en: look-alike price bands by MPStats AI}
  words: по какой цене покупают; price segments
POST /analytics/v1/wb/identical/trends:
  title: {ru: тренд аналогов товара по ИИ MPStats, en: look-alike trend by MPStats AI}
  words: растёт или падает за годы; long-run growth
POST /analytics/v1/wb/identical/by_date:
  title: {ru: продажи по дням аналогов товара по ИИ MPStats, en: look-alike daily sales by MPStats AI}
  words: динамика выручки; revenue by day
POST /analytics/v1/wb/identical/keywords:
  title: {ru: поисковые запросы аналогов товара по ИИ MPStats, en: look-alike search phrases by MPStats AI}
  words: что ищут; семантика; keywords
POST /analytics/v1/wb/identical/warehouses:
  title: {ru: склады аналогов товара по ИИ MPStats, en: look-alike warehouses by MPStats AI}
  words: где лежит товар; stock by warehouse
POST /analytics/v1/wb/identical/compare:
  title: {ru: сравнение периодов аналогов товара по ИИ MPStats, en: look-alike period comparison by MPStats AI}
  words: месяц к месяцу; compare two periods
POST /analytics/v1/wb/identical_wb/items:
  title: {ru: список аналогов товара по ИИ WB, en: look-alike products by WB AI}
  words: топ товаров; лидеры продаж; что продаётся; top products
  usage: rare
POST /analytics/v1/wb/identical_wb/categories:
  title: {ru: категории аналогов товара по ИИ WB, en: look-alike categories by WB AI}
  words: разбивка по категориям; split by category
  usage: rare
POST /analytics/v1/wb/identical_wb/brands:
  title: {ru: бренды аналогов товара по ИИ WB, en: look-alike brands by WB AI}
  words: доли брендов; топ брендов; brand shares
  usage: rare
POST /analytics/v1/wb/identical_wb/sellers:
  title: {ru: продавцы аналогов товара по ИИ WB, en: look-alike sellers by WB AI}
  words: доли продавцов; кто продаёт; конкуренты; seller shares
  usage: rare
POST /analytics/v1/wb/identical_wb/price_segmentation:
  title: {ru: ценовые сегменты аналогов товара по ИИ WB, en: look-alike price bands by WB AI}
  words: по какой цене покупают; price segments
  usage: rare
POST /analytics/v1/wb/identical_wb/trends:
  title: {ru: тренд аналогов товара по ИИ WB, en: look-alike trend by WB AI}
  words: растёт или падает за годы; long-run growth
  usage: rare
POST /analytics/v1/wb/identical_wb/by_date:
  title: {ru: продажи по дням аналогов товара по ИИ WB, en: look-alike daily sales by WB AI}
  words: динамика выручки; revenue by day
  usage: rare
POST /analytics/v1/wb/identical_wb/keywords:
  title: {ru: поисковые запросы аналогов товара по ИИ WB, en: look-alike search phrases by WB AI}
  words: что ищут; семантика; keywords
  usage: rare
POST /analytics/v1/wb/identical_wb/warehouses:
  title: {ru: склады аналогов товара по ИИ WB, en: look-alike warehouses by WB AI}
  words: где лежит товар; stock by warehouse
  usage: rare
POST /analytics/v1/wb/identical_wb/compare:
  title: {ru: сравнение периодов аналогов товара по ИИ WB, en: look-alike period comparison by WB AI}
  words: месяц к месяцу; compare two periods
  usage: rare
POST /analytics/v1/wb/similar/items:
  title: {ru: товары полки «Похожие» у товара, en: similar-shelf products for a product}
  words: топ товаров; лидеры продаж; что продаётся; top products
POST /analytics/v1/wb/similar/categories:
  title: {ru: категории полки «Похожие» у товара, en: similar-shelf categories for a product}
  words: разбивка по категориям; split by category
POST /analytics/v1/wb/similar/brands:
  title: {ru: бренды полки «Похожие» у товара, en: similar-shelf brands for a product}
  words: доли брендов; топ брендов; brand shares
POST /analytics/v1/wb/similar/sellers:
  title: {ru: продавцы полки «Похожие» у товара, en: similar-shelf sellers for a product}
  words: доли продавцов; кто продаёт; конкуренты; seller shares
POST /analytics/v1/wb/similar/price_segmentation:
  title: {ru: ценовые сегменты полки «Похожие» у товара, en: similar-shelf price bands for a product}
  words: по какой цене покупают; price segments
POST /analytics/v1/wb/similar/trends:
  title: {ru: тренд полки «Похожие» у товара, en: similar-shelf trend for a product}
  words: растёт или падает за годы; long-run growth
POST /analytics/v1/wb/similar/by_date:
  title: {ru: продажи по дням полки «Похожие» у товара, en: similar-shelf daily sales for a product}
  words: динамика выручки; revenue by day
POST /analytics/v1/wb/similar/keywords:
  title: {ru: поисковые запросы полки «Похожие» у товара, en: similar-shelf search phrases for a product}
  words: что ищут; семантика; keywords
POST /analytics/v1/wb/similar/warehouses:
  title: {ru: склады полки «Похожие» у товара, en: similar-shelf warehouses for a product}
  words: где лежит товар; stock by warehouse
POST /analytics/v1/wb/similar/compare:
  title: {ru: сравнение периодов полки «Похожие» у товара, en: similar-shelf period comparison for a product}
  words: месяц к месяцу; compare two periods
POST /analytics/v1/wb/in_similar/items:
  title: {ru: "список карточек, где товар стоит в «Похожих»", en: recommending cards' products for a product}
  words: топ товаров; лидеры продаж; что продаётся; top products
  usage: rare
POST /analytics/v1/wb/in_similar/categories:
  title: {ru: "категории карточек, где товар стоит в «Похожих»", en: recommending cards' categories for a product}
  words: разбивка по категориям; split by category
  usage: rare
POST /analytics/v1/wb/in_similar/brands:
  title: {ru: "бренды карточек, где товар стоит в «Похожих»", en: recommending cards' brands for a product}
  words: доли брендов; топ брендов; brand shares
  usage: rare
POST /analytics/v1/wb/in_similar/sellers:
  title: {ru: "продавцы карточек, где товар стоит в «Похожих»", en: recommending cards' sellers for a product}
  words: доли продавцов; кто продаёт; конкуренты; seller shares
  usage: rare
POST /analytics/v1/wb/in_similar/price_segmentation:
  title: {ru: "ценовые сегменты карточек, где товар стоит в «Похожих»", en: recommending cards' price bands for a product}
  words: по какой цене покупают; price segments
  usage: rare
POST /analytics/v1/wb/in_similar/trends:
  title: {ru: "тренд карточек, где товар стоит в «Похожих»", en: recommending cards' trend for a product}
  words: растёт или падает за годы; long-run growth
  usage: rare
POST /analytics/v1/wb/in_similar/by_date:
  title: {ru: "продажи по дням карточек, где товар стоит в «Похожих»", en: recommending cards' daily sales for a product}
  words: динамика выручки; revenue by day
  usage: rare
POST /analytics/v1/wb/in_similar/keywords:
  title: {ru: "поисковые запросы карточек, где товар стоит в «Похожих»", en: recommending cards' search phrases for a product}
  words: что ищут; семантика; keywords
  usage: rare
POST /analytics/v1/wb/in_similar/warehouses:
  title: {ru: "склады карточек, где товар стоит в «Похожих»", en: recommending cards' warehouses for a product}
  words: где лежит товар; stock by warehouse
  usage: rare
POST /analytics/v1/wb/in_similar/compare:
  title: {ru: "сравнение периодов карточек, где товар стоит в «Похожих»", en: recommending cards' period comparison for a product}
  words: месяц к месяцу; compare two periods
  usage: rare
GET /analytics/v1/wb/items/{id}:
  title: {ru: сводка товара WB, en: WB product summary}
  words: общие сведения; overview
GET /analytics/v1/wb/items/{id}/full:
  title: {ru: подробная сводка товара WB, en: WB product full details}
  words: всё о карточке с итогами; фото; details with totals
GET /analytics/v1/wb/items/{id}/by_period:
  title: {ru: продажи и остатки товара WB за период, en: WB product sales and stock over a period}
  words: сколько продаёт; выручка по дням; история цены; how much it sells
  usage: common
GET /analytics/v1/wb/items/{id}/balance/stores:
  title: {ru: остатки товара WB по складам, en: WB product stock by warehouse}
  words: где лежит; inventory
GET /analytics/v1/wb/items/{id}/balance/sizes:
  title: {ru: остатки товара WB по размерам, en: WB product stock by size}
  words: какие размеры в наличии; sizes available
GET /analytics/v1/wb/items/{id}/balance/stores_and_sizes:
  title: {ru: остатки товара WB по складам и размерам, en: WB product stock by warehouse and size}
  words: размеры на каждом складе; sizes in each warehouse
GET /analytics/v1/wb/items/{id}/balance/colors:
  title: {ru: остатки товара WB по цветам, en: WB product stock by colour}
  words: расцветки в наличии; colors available
GET /analytics/v1/wb/items/{id}/sales/stores:
  title: {ru: продажи товара WB по складам, en: WB product sales by warehouse}
  words: с каких складов продаёт; where it ships from
GET /analytics/v1/wb/items/{id}/sales/sizes:
  title: {ru: продажи товара WB по размерам, en: WB product sales by size}
  words: ходовые размеры; best sizes
GET /analytics/v1/wb/items/{id}/sales/heatmap:
  title: {ru: тепловая карта продаж товара WB, en: WB product sales heat map}
  words: когда покупают; heatmap
GET /analytics/v1/wb/items/{id}/stores:
  title: {ru: показатели товара WB по складам, en: WB product figures by warehouse}
  words: продажи и остатки складов вместе; warehouse summary
GET /analytics/v1/wb/items/{id}/search_stats:
  title: {ru: видимость товара WB в поиске, en: WB product search visibility}
  words: поисковый трафик; средняя позиция; search traffic
POST /analytics/v1/wb/items/{id}/keywords:
  title: {ru: позиции товара WB по запросам, en: WB product search rank by phrase}
  words: по каким запросам находят; место в выдаче; keyword positions
POST /analytics/v1/wb/items/{id}/keywords/hourly:
  title: {ru: позиции товара WB по часам, en: WB product hourly search rank}
  words: почасовая выдача; rank by hour
GET /analytics/v1/wb/items/{id}/comments:
  title: {ru: отзывы товара WB, en: WB product reviews}
  words: что пишут покупатели; feedback
GET /analytics/v1/wb/items/{id}/faq:
  title: {ru: вопросы покупателей товара WB, en: WB product buyer questions}
  words: что спрашивают; faq
GET /analytics/v1/wb/items/{id}/photos_history:
  title: {ru: история фото товара WB, en: WB product photo history}
  words: когда меняли фотографии; image changes
POST /analytics/v1/oz/category/list:
  title: {ru: дерево категорий Ozon, en: Ozon category tree}
  words: все категории; путь категории; рубрикатор; category paths
POST /analytics/v1/oz/category/items:
  title: {ru: товары категории Ozon, en: Ozon category products}
  words: топ товаров; лидеры продаж; что продаётся; top products
POST /analytics/v1/oz/category/categories:
  title: {ru: подкатегории категории Ozon, en: Ozon category subcategories}
  words: дочерние категории; объём рынка; child categories
POST /analytics/v1/oz/category/sellers:
  title: {ru: продавцы категории Ozon, en: Ozon category sellers}
  words: доли продавцов; кто продаёт; конкуренты; seller shares
POST /analytics/v1/oz/category/brands:
  title: {ru: бренды категории Ozon, en: Ozon category brands}
  words: доли брендов; топ брендов; brand shares
POST /analytics/v1/oz/category/by_date:
  title: {ru: продажи категории Ozon по дням, en: Ozon category daily sales}
  words: динамика выручки; revenue by day
POST /analytics/v1/oz/category/price_segmentation:
  title: {ru: ценовые сегменты категории Ozon, en: Ozon category price bands}
  words: по какой цене покупают; price segments
POST /analytics/v1/oz/category/trends:
  title: {ru: тренд категории Ozon, en: Ozon category trend}
  words: растёт или падает за годы; long-run growth
POST /analytics/v1/oz/category/keywords:
  title: {ru: поисковые запросы категории Ozon, en: Ozon category search phrases}
  words: что ищут; семантика; keywords
POST /analytics/v1/oz/category/niches:
  title: {ru: предметы категории Ozon, en: Ozon category subjects}
  words: разбивка по нишам; split by niche
POST /analytics/v1/oz/category/compare:
  title: {ru: сравнение периодов категории Ozon, en: Ozon category period comparison}
  words: месяц к месяцу; compare two periods
POST /analytics/v1/oz/brand/items:
  title: {ru: товары бренда Ozon, en: Ozon brand products}
  words: топ товаров; лидеры продаж; что продаётся; top products; ассортимент
POST /analytics/v1/oz/brand/categories:
  title: {ru: категории бренда Ozon, en: Ozon brand categories}
  words: разбивка по категориям; split by category
POST /analytics/v1/oz/brand/sellers:
  title: {ru: продавцы бренда Ozon, en: Ozon brand sellers}
  words: доли продавцов; кто продаёт; конкуренты; seller shares
POST /analytics/v1/oz/brand/by_date:
  title: {ru: продажи бренда Ozon по дням, en: Ozon brand daily sales}
  words: динамика выручки; revenue by day
POST /analytics/v1/oz/brand/price_segmentation:
  title: {ru: ценовые сегменты бренда Ozon, en: Ozon brand price bands}
  words: по какой цене покупают; price segments
POST /analytics/v1/oz/brand/trends:
  title: {ru: тренд бренда Ozon, en: Ozon brand trend}
  words: растёт или падает за годы; long-run growth
POST /analytics/v1/oz/brand/keywords:
  title: {ru: поисковые запросы бренда Ozon, en: Ozon brand search phrases}
  words: что ищут; семантика; keywords
POST /analytics/v1/oz/brand/niches:
  title: {ru: предметы бренда Ozon, en: Ozon brand subjects}
  words: разбивка по нишам; split by niche
GET /analytics/v1/oz/brand/geography:
  title: {ru: география бренда Ozon, en: Ozon brand geography}
  words: в каких регионах покупают; sales by region
POST /analytics/v1/oz/brand/compare:
  title: {ru: сравнение периодов бренда Ozon, en: Ozon brand period comparison}
  words: месяц к месяцу; compare two periods
GET /analytics/v1/oz/brand/list:
  title: {ru: список брендов Ozon, en: list of Ozon brands}
  words: найти бренд; рейтинг брендов; find a brand
GET /analytics/v1/oz/brand/info:
  title: {ru: сводка бренда Ozon, en: Ozon brand summary}
  words: общие сведения; overview
POST /analytics/v1/oz/seller/items:
  title: {ru: товары продавца Ozon, en: Ozon seller products}
  words: топ товаров; лидеры продаж; что продаётся; top products; ассортимент конкурента
POST /analytics/v1/oz/seller/categories:
  title: {ru: категории продавца Ozon, en: Ozon seller categories}
  words: разбивка по категориям; split by category
POST /analytics/v1/oz/seller/brands:
  title: {ru: бренды продавца Ozon, en: Ozon seller brands}
  words: доли брендов; топ брендов; brand shares
POST /analytics/v1/oz/seller/by_date:
  title: {ru: продажи продавца Ozon по дням, en: Ozon seller daily sales}
  words: динамика выручки; revenue by day
POST /analytics/v1/oz/seller/price_segmentation:
  title: {ru: ценовые сегменты продавца Ozon, en: Ozon seller price bands}
  words: по какой цене покупают; price segments
POST /analytics/v1/oz/seller/trends:
  title: {ru: тренд продавца Ozon, en: Ozon seller trend}
  words: растёт или падает за годы; long-run growth
POST /analytics/v1/oz/seller/keywords:
  title: {ru: поисковые запросы продавца Ozon, en: Ozon seller search phrases}
  words: что ищут; семантика; keywords
POST /analytics/v1/oz/seller/niches:
  title: {ru: предметы продавца Ozon, en: Ozon seller subjects}
  words: разбивка по нишам; split by niche
GET /analytics/v1/oz/seller/geography:
  title: {ru: география продавца Ozon, en: Ozon seller geography}
  words: в каких регионах покупают; sales by region
POST /analytics/v1/oz/seller/compare:
  title: {ru: сравнение периодов продавца Ozon, en: Ozon seller period comparison}
  words: месяц к месяцу; compare two periods
POST /analytics/v1/oz/seller/list:
  title: {ru: список продавцов Ozon, en: list of Ozon sellers}
  words: найти продавца; рейтинг продавцов; find a seller
GET /analytics/v1/oz/seller/{id}:
  title: {ru: сводка продавца Ozon, en: Ozon seller summary}
  words: общие сведения; overview
GET /analytics/v1/oz/items/{id}/sales:
  title: {ru: история продаж товара Ozon, en: Ozon product sales history}
  words: сколько продаёт; how much it sells
GET /analytics/v1/oz/items/{id}/full:
  title: {ru: подробная сводка товара Ozon, en: Ozon product full details}
  words: всё о карточке с итогами; фото; details with totals
GET /analytics/v1/oz/items/{id}/by_day:
  title: {ru: снимки товара Ozon за один день, en: Ozon product snapshots within a day}
  words: изменения в течение суток; intraday
GET /analytics/v1/oz/items/{id}/balance:
  title: {ru: остатки товара Ozon по складам на дату, en: Ozon product stock by warehouse on a date}
  words: где лежит; inventory
GET /analytics/v1/oz/items/{id}/categories:
  title: {ru: позиции товара Ozon в категориях, en: Ozon product rank in categories}
  words: место в каталоге; category position
GET /analytics/v1/oz/items/{id}/keywords:
  title: {ru: позиции товара Ozon по запросам, en: Ozon product search rank by phrase}
  words: по каким запросам находят; место в выдаче; keyword positions
GET /analytics/v1/oz/items/{id}/by_period:
  title: {ru: продажи и остатки товара Ozon за период, en: Ozon product sales and stock over a period}
  words: сколько продаёт; выручка по дням; история цены; how much it sells
GET /analytics/v1/oz/items/{id}/search_stats:
  title: {ru: видимость товара Ozon в поиске, en: Ozon product search visibility}
  words: поисковый трафик; средняя позиция; search traffic
GET /analytics/v1/oz/items/{id}/stores:
  title: {ru: показатели товара Ozon по складам, en: Ozon product figures by warehouse}
  words: продажи и остатки складов вместе; warehouse summary
GET /analytics/v1/oz/items/{id}/comments:
  title: {ru: отзывы товара Ozon, en: Ozon product reviews}
  words: что пишут покупатели; feedback
GET /analytics/v1/oz/items/{id}/comments/ai_recommendations:
  title: {ru: советы ИИ товара Ozon по отзывам, en: Ozon product AI advice from reviews}
  words: что улучшить; what to improve
GET /analytics/v1/oz/items/{id}/versions:
  title: {ru: версии карточки товара Ozon, en: Ozon product card revisions}
  words: история изменений; change history
GET /analytics/v1/oz/items/{id}/versions/{hash}:
  title: {ru: одна версия карточки товара Ozon, en: Ozon product one card revision}
  words: старая редакция; earlier version
GET /analytics/v1/oz/items/{id}/versions/compare:
  title: {ru: сравнение версий карточки товара Ozon, en: Ozon product difference of card revisions}
  words: что изменили; what changed
POST /ym/get/category:
  title: {ru: товары категории Яндекс Маркета, en: Yandex Market category products}
  words: топ товаров; лидеры продаж; что продаётся; top products
GET /ym/get/category/categories:
  title: {ru: подкатегории категории Яндекс Маркета, en: Yandex Market category subcategories}
  words: дочерние категории; объём рынка; child categories
GET /ym/get/category/sellers:
  title: {ru: продавцы категории Яндекс Маркета, en: Yandex Market category sellers}
  words: доли продавцов; кто продаёт; конкуренты; seller shares
GET /ym/get/category/brands:
  title: {ru: бренды категории Яндекс Маркета, en: Yandex Market category brands}
  words: доли брендов; топ брендов; brand shares
GET /ym/get/category/by_date:
  title: {ru: продажи категории Яндекс Маркета по дням, en: Yandex Market category daily sales}
  words: динамика выручки; revenue by day
GET /ym/get/category/price_segmentation:
  title: {ru: ценовые сегменты категории Яндекс Маркета, en: Yandex Market category price bands}
  words: по какой цене покупают; price segments
POST /ym/get/category/compare:
  title: {ru: сравнение периодов категории Яндекс Маркета, en: Yandex Market category period comparison}
  words: месяц к месяцу; compare two periods
POST /ym/get/brand:
  title: {ru: товары бренда Яндекс Маркета, en: Yandex Market brand products}
  words: топ товаров; лидеры продаж; что продаётся; top products; ассортимент
GET /ym/get/brand/categories:
  title: {ru: категории бренда Яндекс Маркета, en: Yandex Market brand categories}
  words: разбивка по категориям; split by category
GET /ym/get/brand/sellers:
  title: {ru: продавцы бренда Яндекс Маркета, en: Yandex Market brand sellers}
  words: доли продавцов; кто продаёт; конкуренты; seller shares
GET /ym/get/brand/by_date:
  title: {ru: продажи бренда Яндекс Маркета по дням, en: Yandex Market brand daily sales}
  words: динамика выручки; revenue by day
GET /ym/get/brand/price_segmentation:
  title: {ru: ценовые сегменты бренда Яндекс Маркета, en: Yandex Market brand price bands}
  words: по какой цене покупают; price segments
POST /ym/get/brand/compare:
  title: {ru: сравнение периодов бренда Яндекс Маркета, en: Yandex Market brand period comparison}
  words: месяц к месяцу; compare two periods
POST /ym/get/seller:
  title: {ru: товары продавца Яндекс Маркета, en: Yandex Market seller products}
  words: топ товаров; лидеры продаж; что продаётся; top products; ассортимент конкурента
GET /ym/get/seller/categories:
  title: {ru: категории продавца Яндекс Маркета, en: Yandex Market seller categories}
  words: разбивка по категориям; split by category
GET /ym/get/seller/brands:
  title: {ru: бренды продавца Яндекс Маркета, en: Yandex Market seller brands}
  words: доли брендов; топ брендов; brand shares
GET /ym/get/seller/by_date:
  title: {ru: продажи продавца Яндекс Маркета по дням, en: Yandex Market seller daily sales}
  words: динамика выручки; revenue by day
GET /ym/get/seller/price_segmentation:
  title: {ru: ценовые сегменты продавца Яндекс Маркета, en: Yandex Market seller price bands}
  words: по какой цене покупают; price segments
POST /ym/get/seller/compare:
  title: {ru: сравнение периодов продавца Яндекс Маркета, en: Yandex Market seller period comparison}
  words: месяц к месяцу; compare two periods
GET /ym/get/item/{id}/sales:
  title: {ru: история продаж товара Яндекс Маркета, en: Yandex Market product sales history}
  words: сколько продаёт; how much it sells
