# Notes on fields, for all endpoints or for one family. docs/engineering/overlay.md explains the notation.
all:
  query.fbs: whether goods shipped from sellers' own warehouses are counted
  d11: first period, to d12
  d21: second period, to d22
  newsmode: only products that appeared in this many days
  filterModel: by column; filterType is "number"; type is equals, greaterThan, lessThan or inRange (with filterTo)
  colId: revenue, sales, balance, rating, comments or final_price
  data.id: the article; on Wildberries, nmID
  supplier_id: the seller's id, the `path` of seller reports
  subject_id: the niche's id; subjectID in Wildberries' own API
  balance: units in stock
  balance_fbs: units in the seller's own warehouses
  comments: number of reviews
  data.rating: 0 to 5
  sales: units in the period, estimated
  revenue: roubles | in the period, estimated
  revenue_potential: roubles |
  revenue_average: roubles |
  lost_profit: roubles |
  price: roubles |
  avg_price: roubles |
  final_price: roubles | after discounts
  final_price_min: roubles |
  final_price_max: roubles |
  final_price_average: roubles |
  final_price_median: roubles |
  basic_price: roubles |
  client_price: roubles |
  start_price: roubles |
  purchase: unclear, add-to-cart count or buy-out rate; do not calculate with it
  graph: history of sales
  stocks_graph: history of stock
  price_graph: history of the price
oz.brand: {query.path: "the brand's name"}
oz.category: {query.path: "names from the root joined by /, as in category/list"}
oz.seller: {query.path: "the seller's id or name"}
wb.brand: {query.path: "the brand's name"}
wb.category: {query.path: "names from the root joined by /, as in category/list"}
wb.identical: {query.path: "a Wildberries article or product URL"}
wb.identical_wb: {query.path: "a Wildberries article or product URL"}
wb.in_similar: {query.path: "a Wildberries article or product URL"}
wb.seller: {query.path: "supplier_id"}
wb.similar: {query.path: "a Wildberries article or product URL"}
wb.subject: {query.path: "the niche's id: subjectID of a card, or from subject/list"}
ym.brand: {query.path: "the brand's name"}
ym.category: {query.path: "names from the root joined by /; no endpoint lists them"}
ym.seller: {query.path: "the seller's name"}
