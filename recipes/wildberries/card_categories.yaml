name: wildberries_card_categories
title: ["Wildberries: категории", "Wildberries: categories"]
listed: false
steps:
  - call: GET /content/v2/object/all
    table: wildberries_subjects
  - table: wildberries_card_categories
    sql: SELECT subjectID::VARCHAR AS id, subjectName::VARCHAR AS name FROM wildberries_subjects
