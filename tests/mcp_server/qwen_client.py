"""Runs in Qwen-Agent's own environment: one question, with the configuration and model address given as arguments."""

import json
import sys

from qwen_agent.agents import Assistant

llm = {
    "model": "scripted",
    "model_server": sys.argv[2],
    "api_key": "none",
    "generate_cfg": {"use_raw_api": True, "max_retries": 0},
}
assistant = Assistant(llm=llm, function_list=[json.loads(sys.argv[1])])
*_, messages = assistant.run([{"role": "user", "content": "Count the cards and raise a price."}])
print(messages[-1]["content"])
