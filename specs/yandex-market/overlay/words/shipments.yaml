PUT /v2/campaigns/{campaignId}/first-mile/shipments:
  title: {ru: отгрузки, en: shipments}
  usage: common
  words: >-
    список отгрузок за период; когда ближайшая отгрузка; какие отгрузки на завтра; история отгрузок фбс;
    неподтверждённые отгрузки; find shipments

GET /v2/campaigns/{campaignId}/first-mile/shipments/{shipmentId}:
  title: {ru: сведения об одной отгрузке, en: details of one shipment}
  words: >-
    статус отгрузки по номеру; какие заказы вошли в отгрузку; куда и во сколько везти отгрузку; shipment by id

POST /v2/campaigns/{campaignId}/first-mile/shipments/{shipmentId}/confirm:
  title: {ru: подтвердить отгрузку, en: confirm a shipment}
  words: >-
    закрыть отгрузку; всё собрано подтверждаем отгрузку по номеру; confirm the shipment

GET /v2/campaigns/{campaignId}/shipments/reception-transfer-act:
  title: {ru: подтвердить ближайшую отгрузку с актом, en: confirm the next shipment with its act}
  words: >-
    подтвердить сегодняшнюю отгрузку и сразу получить акт; подписать акт на ближайшую отгрузку; confirm the nearest
    shipment and get the act

GET /v2/campaigns/{campaignId}/first-mile/shipments/{shipmentId}/act:
  title: {ru: акт приёма-передачи, en: hand-over act}
  words: >-
    скачать акт для отгрузки; распечатать акт для водителя; апп для сортировочного центра; acceptance certificate of a
    shipment

GET /v2/campaigns/{campaignId}/first-mile/shipments/{shipmentId}/inbound-act:
  title: {ru: фактический акт приёма-передачи, en: actual acceptance act}
  words: >-
    что на самом деле приняли в сортировочном центре; итоговый акт после приёмки отгрузки; акт по факту; act of what was
    really accepted

GET /v2/campaigns/{campaignId}/first-mile/shipments/{shipmentId}/discrepancy-act:
  title: {ru: акт расхождений, en: discrepancy act}
  words: >-
    недостача при приёмке отгрузки; приняли меньше заказов чем сдали; расхождения по отгрузке; shipment discrepancies

GET /v2/campaigns/{campaignId}/first-mile/shipments/{shipmentId}/transportation-waybill:
  title: {ru: транспортная накладная, en: transport waybill}
  words: >-
    ттн на отгрузку; накладная для водителя; waybill

GET /v2/campaigns/{campaignId}/first-mile/shipments/{shipmentId}/orders/info:
  title: {ru: готовность ярлыков в отгрузке, en: which orders of a shipment have labels}
  words: >-
    можно ли уже печатать ярлыки; у каких заказов отгрузки нет этикеток; can labels be printed

PUT /v2/campaigns/{campaignId}/first-mile/shipments/{shipmentId}/pallets:
  title: {ru: указать число упаковок в отгрузке, en: set the number of pallets}
  words: >-
    сколько палет в отгрузке передать; количество мест для доверительной приёмки; set the pallet count

GET /v2/campaigns/{campaignId}/first-mile/shipments/{shipmentId}/pallet/labels:
  title: {ru: ярлыки на палеты, en: pallet labels}
  words: >-
    наклейки для доверительной приёмки; этикетки на упаковки отгрузки; labels for trusted acceptance

POST /v2/campaigns/{campaignId}/first-mile/shipments/{shipmentId}/orders/transfer:
  title: {ru: перенести заказы в следующую отгрузку, en: move orders to the next shipment}
  words: >-
    не успеваем собрать отгрузим завтра; перекинуть заказ на другую отгрузку; отложить отгрузку заказов; postpone orders
