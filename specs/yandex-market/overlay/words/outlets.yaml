GET /v2/campaigns/{campaignId}/outlets:
  title: {ru: свои точки продаж, en: the seller's outlets}
  words: >-
    список наших пунктов самовывоза; все наши розничные точки; собственные пвз; my pickup outlets

GET /v2/campaigns/{campaignId}/outlets/{outletId}:
  title: {ru: сведения об одной точке продаж, en: details of one outlet}
  words: >-
    адрес и график точки самовывоза по номеру; прошла ли точка проверку; outlet by id

POST /v2/campaigns/{campaignId}/outlets:
  title: {ru: создать точку продаж, en: create an outlet}
  words: >-
    добавить новый пункт самовывоза; открыли новую точку; завести свой пвз; add a pickup outlet

PUT /v2/campaigns/{campaignId}/outlets/{outletId}:
  title: {ru: изменить точку продаж, en: change an outlet}
  words: >-
    поменять часы работы пункта самовывоза; обновить адрес или телефон точки; edit an outlet

DELETE /v2/campaigns/{campaignId}/outlets/{outletId}:
  title: {ru: удалить точку продаж, en: delete an outlet}
  words: >-
    закрыли пункт самовывоза убрать его; remove an outlet

GET /v2/campaigns/{campaignId}/outlets/licenses:
  title: {ru: лицензии точек продаж, en: outlet licences}
  words: >-
    когда истекает лицензия на алкоголь; статус проверки лицензии; alcohol licenses

POST /v2/campaigns/{campaignId}/outlets/licenses:
  title: {ru: добавить или изменить лицензии, en: add or change licences}
  words: >-
    загрузить лицензию на алкоголь для точки; продлить срок лицензии; обновить номер лицензии; upload a license

DELETE /v2/campaigns/{campaignId}/outlets/licenses:
  title: {ru: удалить лицензии, en: delete licences}
  words: >-
    убрать старую лицензию у точки продаж; remove a license
