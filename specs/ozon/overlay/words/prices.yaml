POST /v1/product/import/prices:
  title: {ru: изменить цены, en: change prices}
  usage: common
  words: >-
    поднять цену; снизить цену на процент; поставить минимальную цену; зачёркнутая цена до скидки; сделать дешевле или
    дороже; переоценить; запретить автодобавление в акции; указать себестоимость; set a price; reprice
POST /v5/product/info/prices:
  title: {ru: цены и комиссии товаров, en: prices and fees of products}
  usage: common
  words: >-
    сколько стоит товар; текущие цены; какая комиссия озона; тариф логистики и эквайринг по товару; индекс цен;
    минимальная цена; почём продаём; current prices
POST /v1/product/prices/details:
  title: {ru: цены для покупателя, en: prices that buyers see}
  words: >-
    цена на сайте с учётом скидки озона; сколько платит покупатель; соинвест спп; подробная информация о ценах;
    storefront price
POST /v1/product/action/timer/update:
  title: {ru: продлить действие минимальной цены, en: renew the minimum price}
  words: обновить таймер минимальной цены; продлить ещё на 30 дней
POST /v1/product/action/timer/status:
  title: {ru: срок действия минимальной цены, en: expiry of the minimum price}
  words: когда слетит минимальная цена; статус таймера
POST /v1/product/info/discounted:
  title: {ru: уценённые товары по SKU, en: marked-down products by SKU}
  words: какой дефект у уценки; состояние уценённого и его основной товар
POST /v1/product/update/discount:
  title: {ru: установить скидку на уценённый товар, en: discount a marked-down product}
  words: скидка на уценку; сделать товар с дефектом дешевле
POST /v1/product/stairway-discount/by-quantity/set:
  title: {ru: настроить скидку от количества, en: set a quantity discount}
  words: скидка при покупке нескольких штук; оптовая лесенка; bulk discount
POST /v1/product/stairway-discount/by-quantity/get:
  title: {ru: скидки от количества, en: quantity discounts}
  words: какая скидка за несколько штук; оптовая лесенка
POST /v1/pricing-strategy/competitors/list:
  title: {ru: конкуренты для стратегий цен, en: competitors for pricing strategies}
  words: с какими площадками и магазинами сравнивается цена; список сайтов конкурентов
POST /v1/pricing-strategy/list:
  title: {ru: стратегии цен, en: pricing strategies}
  words: какие стратегии ценообразования у нас есть; список репрайсеров
POST /v1/pricing-strategy/create:
  title: {ru: создать стратегию цен, en: create a pricing strategy}
  words: следовать за ценой конкурента автоматически; новый репрайсер
POST /v1/pricing-strategy/info:
  title: {ru: настройки стратегии цен, en: settings of a pricing strategy}
  words: подробности одной стратегии; какие в ней коэффициенты и конкуренты
POST /v1/pricing-strategy/update:
  title: {ru: изменить стратегию цен, en: change a pricing strategy}
  words: переименовать стратегию; поменять коэффициент и конкурентов
POST /v1/pricing-strategy/products/add:
  title: {ru: добавить товары в стратегию цен, en: add products to a pricing strategy}
  words: подключить артикул к репрайсеру
POST /v1/pricing-strategy/strategy-ids-by-product-ids:
  title: {ru: стратегии цен по товарам, en: pricing strategy of each product}
  words: в какой стратегии состоит товар; к какой стратегии привязан артикул
POST /v1/pricing-strategy/products/list:
  title: {ru: товары в стратегии цен, en: products in a pricing strategy}
  words: что входит в стратегию; какие артикулы под репрайсером
POST /v1/pricing-strategy/product/info:
  title: {ru: цена товара у конкурента, en: a competitor's price}
  words: почём этот товар у конкурентов; ссылка на товар на другой площадке
POST /v1/pricing-strategy/products/delete:
  title: {ru: убрать товары из стратегии цен, en: remove products from a pricing strategy}
  words: отключить артикул от репрайсера
POST /v1/pricing-strategy/status:
  title: {ru: включить или выключить стратегию цен, en: turn a pricing strategy on or off}
  words: остановить репрайсер; поставить стратегию на паузу; запустить стратегию
POST /v1/pricing-strategy/delete:
  title: {ru: удалить стратегию цен, en: delete a pricing strategy}
  words: снести репрайсер насовсем
