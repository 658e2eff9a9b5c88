title_ru: Снабжение
title_en: Supply
purpose: >-
  You keep goods in stock without freezing money in them, and get FBS orders out on time. Plan by warehouse and size;
  days out of stock are not days without demand. Handing a supply over cannot be undone, so it comes after packing.
recipes: [supply_plan, fbs_supplies, fbs_picking, fbs_handover]
