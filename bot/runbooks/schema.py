"""`python -m bot.runbooks.schema > docs/runbook.schema.json`"""

import json

from bot.runbooks.format import RunbookFile


def schema_text() -> str:
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return json.dumps(dialect | RunbookFile.model_json_schema(), indent=1)


if __name__ == "__main__":
    print(schema_text())
