name: plan
title: [План на день, The day's plan]
about:
  ru: Цены, акции, реклама и ответы покупателям по вашим правилам — одним пакетом, с причиной у каждой строки. Рядом — список дел для вас.
  en: Prices, promotions, ads and replies under the owner's policies, as one pack with a reason for each line, and a list of what only the owner can do.
words: план дня сегодня утро что делать репрайсер биддер автоответчик правила daily plan today what to do policies
steps:
  - report: plan
