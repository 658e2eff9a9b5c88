POST /v1/review/list:
  title: {ru: старая версия review/list, en: old version of review/list}
  usage: rare
  words: review list v1
POST /v1/review/info:
  title: {ru: старая версия review/info, en: old version of review/info}
  usage: rare
  words: review info v1
POST /v1/review/count:
  title: {ru: старая версия review/count, en: old version of review/count}
  usage: rare
  words: review count v1
POST /v1/review/change-status:
  title: {ru: вызвать старую версию review/change-status, en: old version of review/change-status}
  usage: rare
  words: change-status v1
POST /v1/review/comment/delete:
  title: {ru: вызвать старую версию review/comment/delete, en: old version of review/comment/delete}
  usage: rare
  words: comment delete v1
POST /v1/actions/discounts-task/list:
  title: {ru: старая версия discounts-task/list, en: old version of discounts-task/list}
  usage: rare
  words: discounts-task v1
POST /v2/analytics/stock_on_warehouses:
  title: {ru: старая версия stock_on_warehouses, en: old version of stock_on_warehouses}
  usage: rare
  words: stock_on_warehouses
POST /v1/polygon/bind:
  title: {ru: вызвать старую версию polygon/bind, en: old version of polygon/bind}
  usage: rare
  words: polygon bind v1
POST /v3/finance/transaction/list:
  title: {ru: вызвать неработающий /v3/finance/transaction/list, en: defunct /v3/finance/transaction/list}
  usage: rare
  words: obsolete
POST /v3/finance/transaction/totals:
  title: {ru: вызвать неработающий /v3/finance/transaction/totals, en: defunct /v3/finance/transaction/totals}
  usage: rare
  words: obsolete
POST /v3/posting/fbs/list:
  title: {ru: вызвать неработающий /v3/posting/fbs/list, en: defunct /v3/posting/fbs/list}
  usage: rare
  words: obsolete
POST /v3/posting/fbs/unfulfilled/list:
  title: {ru: вызвать неработающий /v3/posting/fbs/unfulfilled/list, en: defunct /v3/posting/fbs/unfulfilled/list}
  usage: rare
  words: obsolete
POST /v2/posting/fbo/list:
  title: {ru: вызвать неработающий /v2/posting/fbo/list, en: defunct /v2/posting/fbo/list}
  usage: rare
  words: obsolete
POST /v1/posting/digital/list:
  title: {ru: вызвать неработающий /v1/posting/digital/list, en: defunct /v1/posting/digital/list}
  usage: rare
  words: obsolete
POST /v2/posting/fbs/act/create:
  title: {ru: вызвать неработающий /v2/posting/fbs/act/create, en: defunct /v2/posting/fbs/act/create}
  usage: rare
  words: obsolete
POST /v1/carriage/delivery/list:
  title: {ru: вызвать неработающий /v1/carriage/delivery/list, en: defunct /v1/carriage/delivery/list}
  usage: rare
  words: obsolete
POST /v1/posting/carriage-available/list:
  title: {ru: вызвать неработающий /v1/posting/carriage-available/list, en: defunct /v1/posting/carriage-available/list}
  usage: rare
  words: obsolete
POST /v2/posting/fbs/digital/act/check-status:
  title: {ru: вызвать неработающий /v2/posting/fbs/digital/act/check-status, en: defunct /v2/posting/fbs/digital/act/check-status}
  usage: rare
  words: obsolete
POST /v2/posting/fbs/digital/act/get-pdf:
  title: {ru: вызвать неработающий /v2/posting/fbs/digital/act/get-pdf, en: defunct /v2/posting/fbs/digital/act/get-pdf}
  usage: rare
  words: obsolete
POST /v2/posting/fbs/package-label:
  title: {ru: вызвать неработающий /v2/posting/fbs/package-label, en: defunct /v2/posting/fbs/package-label}
  usage: rare
  words: obsolete
POST /v1/posting/fbs/package-label/create:
  title: {ru: вызвать неработающий /v1/posting/fbs/package-label/create, en: defunct /v1/posting/fbs/package-label/create}
  usage: rare
  words: obsolete
POST /v2/posting/fbs/package-label/create:
  title: {ru: вызвать неработающий /v2/posting/fbs/package-label/create, en: defunct /v2/posting/fbs/package-label/create}
  usage: rare
  words: obsolete
POST /v1/posting/fbs/package-label/get:
  title: {ru: вызвать неработающий /v1/posting/fbs/package-label/get, en: defunct /v1/posting/fbs/package-label/get}
  usage: rare
  words: obsolete
POST /v1/warehouse/list:
  title: {ru: вызвать неработающий /v1/warehouse/list, en: defunct /v1/warehouse/list}
  usage: rare
  words: obsolete
POST /v1/delivery-method/list:
  title: {ru: вызвать неработающий /v1/delivery-method/list, en: defunct /v1/delivery-method/list}
  usage: rare
  words: obsolete
POST /v1/product/info/stocks-by-warehouse/fbs:
  title: {ru: вызвать неработающий /v1/product/info/stocks-by-warehouse/fbs, en: defunct /v1/product/info/stocks-by-warehouse/fbs}
  usage: rare
  words: obsolete
POST /v1/analytics/manage/stocks:
  title: {ru: вызвать неработающий /v1/analytics/manage/stocks, en: defunct /v1/analytics/manage/stocks}
  usage: rare
  words: obsolete
POST /v1/product/pictures/import:
  title: {ru: вызвать неработающий /v1/product/pictures/import, en: defunct /v1/product/pictures/import}
  usage: rare
  words: obsolete
POST /v1/product/certification/list:
  title: {ru: вызвать неработающий /v1/product/certification/list, en: defunct /v1/product/certification/list}
  usage: rare
  words: obsolete
POST /v1/product/certificate/create:
  title: {ru: вызвать неработающий /v1/product/certificate/create, en: defunct /v1/product/certificate/create}
  usage: rare
  words: obsolete
POST /v1/supply-order/timeslot/get:
  title: {ru: вызвать неработающий /v1/supply-order/timeslot/get, en: defunct /v1/supply-order/timeslot/get}
  usage: rare
  words: obsolete
GET /v1/cargoes-label/file/{file_guid}:
  title: {ru: "вызвать неработающий /v1/cargoes-label/file/{file_guid}", en: "defunct /v1/cargoes-label/file/{file_guid}"}
  usage: rare
  words: obsolete
POST /v1/actions/candidates:
  title: {ru: вызвать неработающий /v1/actions/candidates, en: defunct /v1/actions/candidates}
  usage: rare
  words: obsolete
POST /v1/actions/products:
  title: {ru: вызвать неработающий /v1/actions/products, en: defunct /v1/actions/products}
  usage: rare
  words: obsolete
POST /v1/actions/products/activate:
  title: {ru: вызвать неработающий /v1/actions/products/activate, en: defunct /v1/actions/products/activate}
  usage: rare
  words: obsolete
POST /v1/actions/products/deactivate:
  title: {ru: вызвать неработающий /v1/actions/products/deactivate, en: defunct /v1/actions/products/deactivate}
  usage: rare
  words: obsolete
POST /v1/actions/auto-add/products/list:
  title: {ru: вызвать неработающий /v1/actions/auto-add/products/list, en: defunct /v1/actions/auto-add/products/list}
  usage: rare
  words: obsolete
POST /v1/actions/auto-add/products/candidates:
  title: {ru: вызвать неработающий /v1/actions/auto-add/products/candidates, en: defunct /v1/actions/auto-add/products/candidates}
  usage: rare
  words: obsolete
POST /v1/actions/auto-add/products/update:
  title: {ru: вызвать неработающий /v1/actions/auto-add/products/update, en: defunct /v1/actions/auto-add/products/update}
  usage: rare
  words: obsolete
POST /v1/actions/auto-add/products/delete:
  title: {ru: вызвать неработающий /v1/actions/auto-add/products/delete, en: defunct /v1/actions/auto-add/products/delete}
  usage: rare
  words: obsolete
