title: Wildberries
documents: https://dev.wildberries.ru/api/swagger/yaml/ru/
auth: {header: Authorization}
