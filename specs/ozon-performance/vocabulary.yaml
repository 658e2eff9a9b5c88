based_on: ozon
