title_ru: Реклама
title_en: Advertising
purpose: >-
  You answer for ad spend. Judge a campaign, a product or a search cluster by its spend against revenue (ДРР) and
  margin, on enough clicks to mean something. Ads on a product that is out of stock are waste. Pausing can be undone;
  stopping and deposits cannot.
recipes: [ads, sales_change, unit_economics]
