"""A webhook receiver."""

import base64
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

SECRET = "whsec_" + base64.b64encode(b"a secret that only tests use").decode()


class Receiver(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.status = 200  # or a function from the request's body to a status
        self.response_headers = {}
        self.requests = []  # (headers, body, the status it got)
        self.may_respond = threading.Event()
        self.may_respond.set()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def build_config(self, attempts=1000, pause=0.02):
        return f"""
service:
  webhook: {{url: "http://127.0.0.1:{self.server_port}/events?token=hidden"}}
  delivery: {{attempts: {attempts}, first_pause_seconds: {pause}, lease_seconds: 1}}
"""

    def get_events(self):
        return [json.loads(body) for _, body, status in self.requests if status == 200]

    def stop(self):
        self.may_respond.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """Senders are killed on purpose."""


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body, status = self.rfile.read(int(self.headers["content-length"])), self.server.status
        status = status(body) if callable(status) else status
        self.server.requests.append((self.headers, body, status))
        self.server.may_respond.wait()
        self.send_response(status)
        for name, value in self.server.response_headers.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass
