"""semantic-router behind FastAPI and uvicorn, with no storage. benchmarks.service starts it.

Arguments: a port, a JSON file of examples by route, and the site-packages directory that has the web stack.
"""

import json
import sys
from pathlib import Path

from benchmarks.peers import build_semantic_router


def main(port: str, examples: str, packages: str) -> None:
    sys.path.append(packages)
    import uvicorn
    from fastapi import FastAPI
    from pydantic import BaseModel

    class Message(BaseModel):
        id: str
        role: str
        content: str

    route = build_semantic_router(json.loads(Path(examples).read_bytes()))
    app = FastAPI()
    app.get("/healthz")(lambda: "ok")

    @app.post("/threads/{id}/messages")
    def route_in_thread(id: str, message: Message) -> dict[str, str | None]:
        return {"route": route(message.content)}

    @app.post("/loop/{id}/messages")
    async def route_on_event_loop(id: str, message: Message) -> dict[str, str | None]:
        return {"route": route(message.content)}

    uvicorn.run(app, port=int(port), log_level="warning", access_log=False)


if __name__ == "__main__":
    main(*sys.argv[1:])
