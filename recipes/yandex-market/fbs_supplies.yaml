name: yandex_market_fbs_supplies
title: ["Яндекс Маркет: новые заказы", "Yandex Market: new orders"]
listed: false
steps:
  - say:
      ru: "Яндекс Маркет: поставка не нужна, новые заказы сразу попадают в «Лист подбора и стикеры»."
      en: "Yandex Market needs no supply: new orders go straight into “Picking list and stickers”."
