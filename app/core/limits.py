"""Every limit on size, nesting and rate. `docs/reference/limits.md` is generated from this file."""

MESSAGE_CHARS = 50_000
"""One message from the owner."""

CALL_DEPTH = 32
"""Nesting of a call's query or body."""

NOTE_CHARS = 500
"""One note about a shop."""

NAME_CHARS = 100
"""The name of a person, a shop or a chat."""

REQUEST_BYTES = 1_000_000
"""The body of one request to the web server, other than an upload."""

UPLOAD_BYTES = 32_000_000
"""One file attached in the web chat."""

SIGN_IN_FAILURES_A_MINUTE = 10
"""Wrong links, codes or keys from one source."""

WEB_SEARCH_CHARS = 300
"""One web search query."""

WEB_PAGE_BYTES = 10_000_000
"""One fetched web page."""

ROLE_CHARS = 4_000
"""The purpose of an owner's own role."""

PRODUCT_NAME_CHARS = 200
"""The name of a product to analyse."""

PRODUCTS_PER_FILE = 1_000
"""Products in one file given to `analyze`."""

QUERY_CHARS = 100_000
"""The text of one SQL query."""

QUERY_SECONDS = 30
"""One SQL query, after which its process is killed."""

QUERY_MEMORY_BYTES = 1_500_000_000
"""The memory of the process that runs a query, past which it is killed."""

QUERY_RESULT_BYTES = 500_000_000
"""The result of one SQL query, on disk or as text."""

QUERIES_AT_ONCE = 4
"""SQL queries running in one process; the rest wait their turn."""

CELL_BYTES = 1_000_000
"""One cell of a query's result."""

TABLE_COLUMNS = 1_000
"""Columns of one table."""

ROW_DEPTH = 12
"""Nesting within a table's row; anything deeper is kept as JSON text."""

PAGE_ROWS = 1_000
"""Rows in one page of a table."""

XLSX_ROWS = 1_048_575
"""Rows in an XLSX download, which is all that Excel holds. CSV has no limit."""

CHART_POINTS = 5_000
"""Points on a line chart."""

CHART_BARS = 60
"""Groups of bars on a bar chart."""

CHART_SERIES = 10
"""Lines, or bars in a group, on one chart."""

SPREADSHEET_UNPACKED_BYTES = 300_000_000
"""An attached workbook once unzipped."""

SPREADSHEET_CELLS = 10_000_000
"""Cells in an attached workbook, the empty ones between filled ones included."""

FORECAST_CSV_BYTES = 150_000_000
"""One CSV file given to `forecast`."""

FORECAST_CSV_CELLS = 40_000_000
"""Cells in that file."""

FORECAST_PRODUCTS = 20_000
"""Products in one file given to `forecast`."""

FORECAST_HISTORY_DAYS = 400
"""Days of that file that are used, counted back from its last date."""

FORECAST_DAYS = 365
"""Days ahead that `forecast` adds up."""

ARCHIVE_FILES = 20
"""Files read from one attached ZIP archive; the rest are named as not read."""

DOCUMENT_PAGES = 100
"""Pages read from one attached PDF."""

DOCUMENT_CHARS = 500_000
"""Characters read from one attached PDF, DOCX or text file."""

TOKEN_CHARS = 8_000
"""A service's token."""

SERVICE_CONNECT_S = 10
"""Connecting to a service."""

SERVICE_SILENCE_S = 120
"""A service's silence in the middle of a request."""

SERVICE_ANSWER_S = 900
"""One whole answer from a service."""

SERVICE_ANSWER_BYTES = 512 * 2**20
"""One answer from a service, unpacked."""

READ_ATTEMPTS = 5
"""Tries of one read request that meets a fault."""

SLOW_READ_ATTEMPTS = 3
"""The same, when the host is unreachable or the method allows a call only every ten seconds or more."""

RATE_REFUSALS = 30
"""429 answers in a row that one request waits out."""

PAID_CALLS_UNCHECKED = 5
"""Paid calls that a turn makes without asking when the service will not say how many are left."""

NOT_READY_POLLS = 20
"""202 "not ready" answers that one read waits out."""

REPORT_POLLS = 240
"""Checks on a report that the service is preparing."""

SLOT_WAIT_S = 11 * 60
"""One wait for the rate limit; a longer one is refused with the time of the next slot."""

READ_WAIT_S = 2 * 3600
"""The waits that one read is known in advance to need."""

BACKGROUND_QUIET_S = 2
"""How long past one interval background work keeps off a rate bucket that a question has used."""

TOKEN_CHECK_S = 15
"""Checking a token when a shop is added."""

MODEL_CHECK_S = 30
"""Waiting for each of a model's answers when its settings are checked."""

UNPRICED_MODEL_USD = 10
"""What a budget in dollars takes a million tokens to cost when the model's price is not known."""

SEARCH_QUERY_CHARS = 1_000
"""One query to method search."""

CALL_PATH_CHARS = 1_000
"""The path of a call."""

SPECS_BYTES = 30_000_000
"""All the documents given to one `specs sync`."""

SPECS_NODES = 1_000_000
"""Values in those documents, with every alias and reference written out."""

SPECS_CHARS_A_NODE = 30
"""Text in those documents that counts as one value."""

SPECS_DEPTH = 64
"""Nesting within one of those documents."""

TURNS_PER_WORKER = 32
"""Turns that one process runs at once; the rest wait in the queue."""

TURNS_PER_SHOP = 4
"""Turns of one shop that run at once, so that a busy shop does not starve the others."""

PACK_ROWS = 50_000
"""Rows written by one pack."""

PACK_LINES_SHOWN = 50
"""Lines of a pack in one message; the rest are paged or exported."""

OFFER_MINUTES = 60
"""How long an offered pack waits for a yes."""

INBOX_OFFER_MINUTES = 1_440
"""The same for a pack from staff, a schedule or MCP, which waits in the owner's inbox."""

EXPIRED_OFFER_DAYS = 7
"""How long an expired pack of staff stays in the inbox, to be offered again or rejected."""

RECIPE_CHARS = 30_000
"""One recipe's YAML."""

RECIPE_DEPTH = 24
"""Nesting within a recipe's YAML."""

RECIPE_NESTING = 4
"""Recipes used within recipes."""

RECIPE_REPEATS = 500
"""Rows that one `for_each` goes over."""

RECIPE_SENT_DAYS = 32
"""Days of the shop's own changes that a `sent` step looks back over."""

PLAN_LINES = 200
"""Lines of one day's plan. The least profitable of the rest wait for the next."""

PLAN_REPLIES = 30
"""Reviews and questions that one day's plan takes."""

PLAN_TODOS = 7
"""Things for the owner to do that are listed beside the plan."""

RECIPE_LINES = 30
"""Lines that one `say` step prints; the rest are counted."""

RECIPE_TOLD_CHARS = 6_000
"""What the model is told of one run of a recipe. It reads the rest with `sql`."""

RECIPE_LIST_ITEMS = 20_000
"""Values in one list parameter."""

SAVED_RECIPES = 100
"""Recipes saved for one shop."""

REMEMBERED_CALLS = 200
"""Calls remembered for one shop; the one unused for longest goes first."""

CHAIN_STEPS = 200
"""Calls and queries of one chat that are kept for `recipe save`."""

ROWS_TO_READ = 200_000
"""Rows given to one `read_rows`."""

ROW_TEXT_CHARS = 12_000
"""The text of one of those rows; a longer one is counted as not read."""

ROW_LABELS = 8
"""Label columns asked of one `read_rows`."""

TELEGRAM_DOWNLOAD_BYTES = 20 * 2**20
"""One file sent to the Telegram bot, which is all that Telegram lets a bot fetch."""

TELEGRAM_UPLOAD_BYTES = 50 * 2**20
"""One file that the bot sends; a larger one is left for the web chat."""

TELEGRAM_DELIVERY_DAYS = 3
"""How long an answer or a scheduled message waits for Telegram to be reachable."""

TELEGRAM_BUTTON_DAYS = 30
"""How long the buttons under the bot's message work."""

SCHEDULES_PER_SHOP = 50
"""Schedules of one shop, over all its people."""

SCHEDULE_GAP_MIN = 15
"""The fewest minutes between two runs of a scheduled recipe."""

PAID_SCHEDULE_GAP_MIN = 60
"""The same for a schedule that pays for a model or for data."""

SCHEDULE_TEXT_CHARS = 1_000
"""A scheduled question, or a scheduled recipe's parameters."""

TIMETABLE_CHARS = 200
"""The words or the cron line that say when a schedule runs."""

BOOKS_DAYS = 365
"""How far back a sync of the whole books goes. A report for earlier days syncs them itself."""

BOOKS_PASS_S = 57 * 60
"""How long one hourly pass over a shop's books may wait on the rate limits. The next goes on from there."""

MCP_RESULT_CHARS = 200_000
"""One result sent to an MCP client; a longer one stays in its table, for `sql`."""

MCP_KEYS_PER_PERSON = 20
"""Keys to the MCP server that one person holds at once."""

ACCOUNT_DAILY_TOKENS = 1_000_000
"""Model tokens that another seller's account may spend in a day, until `account cap` sets its own figure."""

EVAL_TASK_TOKENS = 2_000_000
"""Tokens that a model may spend on one task of `prikazchik eval`; past them the task fails."""

TABLE_DAYS = 30
"""How long a chat's table or a cached read keeps its rows."""

LABEL_DAYS = 30
"""How long the labels that `read_rows` paid for are reused."""

LOG_DAYS = 14
"""How long a day's log is kept."""

DISK_LOW_BYTES = 1_000_000_000
"""Free space below which `doctor` warns."""

BACKUP_MANIFEST_BYTES = 500_000_000
"""The list of files in a backup."""
