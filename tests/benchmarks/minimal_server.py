"""The least that a server for phones can do: commit a row and push an event. It is given a file to use."""

import asyncio
import json
import socket
import sqlite3
import sys
from collections import defaultdict
from threading import Lock

import uvicorn
from sse_starlette import EventSourceResponse
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.responses import Response
from starlette.routing import Route


def main(path):
    db, lock, queues = sqlite3.connect(path, check_same_thread=False), Lock(), defaultdict(list)
    db.execute("CREATE TABLE tap (data)")

    def commit(data):
        with lock, db:
            return db.execute("INSERT INTO tap VALUES (?)", (data,)).lastrowid

    async def events(queue):
        while True:
            yield await queue.get()

    async def game(request):
        watching = queues[request.path_params["game"]]
        if request.method == "GET":
            watching.append(asyncio.Queue())
            watching[-1].put_nowait("0")
            return EventSourceResponse(events(watching[-1]))
        row = await run_in_threadpool(commit, await request.body())
        for queue in watching:
            queue.put_nowait(str(row))
        return Response(status_code=303)

    listening = socket.create_server(("127.0.0.1", 0))
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    print(json.dumps({"url": f"http://127.0.0.1:{listening.getsockname()[1]}/"}), flush=True)
    app = Starlette(routes=[Route("/games/{game}/board", game, methods=["GET", "POST"])])
    uvicorn.Server(uvicorn.Config(app, log_level="error")).run([listening])


if __name__ == "__main__":
    main(sys.argv[1])
