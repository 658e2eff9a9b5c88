POST /v1/brand/company-certification/list:
  title: {ru: "бренды, требующие сертификата", en: brands that need a certificate}
  words: на какие бренды нужны документы
GET /v1/product/certificate/accordance-types:
  title: {ru: "типы соответствия, первая версия", en: "conformity types, first version"}
  usage: rare
  words: старый справочник соответствия требованиям
GET /v2/product/certificate/accordance-types/list:
  title: {ru: типы соответствия требованиям, en: conformity types}
  words: гост или техрегламент для сертификата
GET /v1/product/certificate/types:
  title: {ru: типы документов качества, en: types of quality documents}
  words: какие бывают сертификаты декларации и отказные письма
POST /v2/product/certification/list:
  title: {ru: "категории, требующие сертификата", en: categories that need a certificate}
  words: нужен ли сертификат на эту категорию; что подлежит сертификации
POST /v1/product/certificate/bind:
  title: {ru: привязать сертификат к товару, en: attach a certificate to a product}
  words: прикрепить декларацию к карточкам
POST /v1/product/certificate/unbind:
  title: {ru: отвязать товар от сертификата, en: detach a product from a certificate}
  words: открепить декларацию от карточки
POST /v1/product/certificate/delete:
  title: {ru: удалить сертификат, en: delete a certificate}
  words: убрать просроченную декларацию
POST /v1/product/certificate/info:
  title: {ru: один сертификат, en: one certificate}
  words: статус сертификата по номеру; одобрили ли декларацию
POST /v1/product/certificate/list:
  title: {ru: сертификаты, en: certificates}
  usage: common
  words: какие сертификаты и декларации загружены; какие истекают или отклонены
POST /v1/product/certificate/product_status/list:
  title: {ru: справочник статусов товаров в сертификате, en: statuses of products in a certificate}
  usage: rare
  words: возможные статусы привязки товара
POST /v1/product/certificate/products/list:
  title: {ru: "товары, привязанные к сертификату", en: products of a certificate}
  words: на какие артикулы действует декларация
POST /v1/product/certificate/rejection_reasons/list:
  title: {ru: причины отклонения сертификатов, en: certificate rejection reasons}
  words: почему могут не принять декларацию
POST /v1/product/certificate/status/list:
  title: {ru: справочник статусов сертификатов, en: certificate statuses}
  usage: rare
  words: какие бывают статусы у сертификата
POST /v2/product/certification/options:
  title: {ru: параметры для создания сертификата, en: options for a new certificate}
  usage: rare
  words: варианты полей сертификата качества
POST /v2/product/certification/params:
  title: {ru: обязательные поля сертификата, en: required fields of a certificate}
  usage: rare
  words: что нужно заполнить чтобы добавить сертификат
POST /v2/product/certificate/create:
  title: {ru: создать сертификат качества, en: create a quality certificate}
  words: загрузить декларацию соответствия; добавить новый сертификат
