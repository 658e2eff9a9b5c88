name: margin_gaps
title: [Чего не хватает для маржи, What the margins lack]
about:
  ru: Оговорки к таблице юнит-экономики, общие для рецептов, которые на неё опираются.
  en: The caveats on the table `unit_economics`, shared by the recipes that rest on it.
listed: false
params:
  tax_regime: {default: null}
  tax_rate: {type: number, default: null}
steps:
  # A saved copy of `unit_economics` may lack some columns.
  - say:
      ru: "Маржа неизвестна у {products:товара|товаров|товаров} без себестоимости: {names}. Пришлите таблицу себестоимости в чат."
      en: "The margin is unknown for {products:product|products} with no cost price: {names}. Attach your cost list in the chat."
    from: |
      SELECT count(*) AS products, list(title || ' (' || coalesce(listing, nmId::VARCHAR) || ')' ORDER BY listing, nmId) AS names
      FROM (FROM unit_economics UNION ALL BY NAME SELECT '' AS listing WHERE false) WHERE cost IS NULL HAVING count(*) > 0
  - say:
      ru: Маржа неизвестна — комиссию и логистику не из чего взять. Нужны отчёты о реализации за четыре недели хотя бы с пятью продажами.
      en: Margins are unknown, since commission and logistics need four weeks' sales reports with five sales or more.
    from: SELECT 1 FROM unit_economics WHERE basis IS NULL LIMIT 1
  - from: |
      SELECT 1 FROM (FROM unit_economics UNION ALL BY NAME SELECT '' AS regime WHERE false)
      WHERE regime IS NULL AND $tax_regime IS NULL LIMIT 1
    say:
      ru: "Маржа посчитана до налога: режим и ставка не заданы в настройках магазина."
      en: "Margins are before tax: the regime and rate are not set in the shop's settings."
