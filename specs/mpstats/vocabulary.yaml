# What sellers' words mean to method search. See docs/engineering/overlay.md.

# Wildberries is meant unless the question names another marketplace.
rivals: [ozon, yandex]
special: [ozon, yandex, lookalike, shelf, forecast, compare, hourly]
topics: [ozon, yandex, niche, brand, seller, category, review, keyword, stock, forecast, season]

concepts:
  ozon: [озон, ozon, oz]
  yandex: [яндекс, яндекс маркет, ям, yandex, yandex market, ym]
  niche: [ниша, предмет, niche, subject]
  category: [категория, подкатегория, рубрика, раздел, category, subcategory]
  brand: [бренд, марка, торговая марка, brand]
  seller: [продавец, селлер, поставщик, магазин, ип, seller, supplier, shop, store]
  product: [товар, артикул, карточка, sku, product, item, article, card]
  rival: [конкурент, соперник, конкуренция, competitor, rival, competition]
  lookalike: [аналог, такой же, идентичный, клон, look alike, lookalike, identical]
  shelf: [полка, похожий, рекомендация, shelf, similar, recommend]
  sales: [продажа, продавать, продаваться, выручка, оборот, заказ, sales, sell, revenue, orders]
  stock: [остаток, наличие, запас, stock, inventory, balance]
  price: [цена, ценовой, стоимость, чек, price]
  review: [отзыв, комментарий, review, feedback, comment]
  keyword: [поисковый запрос, запрос, ключ, ключевик, ключевое слово, фраза, сео, keyword, phrase, query, seo]
  rank: [позиция, место, выдача, rank, position]
  forecast: [прогноз, спрогнозировать, forecast, predict]
  season: [сезон, сезонность, сезонный, season, seasonality]
  region: [регион, география, город, область, region, geography]
  compare: [сравнение, сравнить, compare, comparison]
  hourly: [час, почасовой, hour, hourly]
