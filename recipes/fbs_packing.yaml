name: fbs_packing
title: [Заказы FBS на сборке, FBS orders being packed]
about:
  ru: Заказы на сборке на всех маркетплейсах, с товаром и состоянием маркировки.
  en: The table `packing`, with the orders being packed on every marketplace, their goods and the state of their marking.
listed: false
steps:
  # A row is an order's line. `marked` says that it takes codes, and `marking` what is wrong with them.
  - part: fbs_packing
    table: packing
    columns: [supplyId, supply, orderId, article, barcode, units, marked, marking, cancelled]
