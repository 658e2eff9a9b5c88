"GET /api/v1/calendar/promotions":
  title: {ru: акции WB, en: WB promotions}
  usage: common
  words: >-
    календарь акций; какие распродажи скоро будут; в каких акциях можно участвовать; когда следующая акция; что за акции
    сейчас идут; upcoming sales events; к каким распродажам готовиться; расписание и даты акций; автоакции; promotion
    calendar; what sales are coming

"GET /api/v1/calendar/promotions/details":
  title: {ru: условия акций, en: promotion terms}
  words: >-
    подробности акции; что даёт участие в распродаже; какой бустинг и преимущества в акции; требования и описание акции;
    promotion details; что будет за участие; сколько товаров нужно для бустинга; когда начинается и заканчивается эта
    акция

"GET /api/v1/calendar/promotions/nomenclatures":
  title: {ru: товары для акции, en: products eligible for a promotion}
  words: >-
    какие товары подходят под акцию; какая цена нужна для входа в акцию; что уже участвует в распродаже; плановая цена и
    скидка чтобы пройти в акцию; which products qualify for the sale; какую скидку требует акция; какие артикулы
    проходят в акцию; price needed to enter a promotion

"POST /api/v1/calendar/promotions/upload":
  title: {ru: добавить товары в акцию, en: add products to a promotion}
  words: >-
    зайти в акцию; поставить артикулы на распродажу; вступить в акцию; заявить товар на участие; хочу участвовать в
    акции; join a promotion; участвуем в распродаже; enrol items in a sale; sign items up for a sale
