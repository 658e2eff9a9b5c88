name: wildberries_fbs_marking
title: ["Wildberries: коды маркировки", "Wildberries: marking codes"]
listed: false
steps:
  - write: PUT /api/v3/orders/{orderId}/meta/sgtin
    rows: SELECT orderId::BIGINT AS orderId, codes AS sgtins FROM line_codes WHERE marketplace = 'wildberries'
