"""The engine's side of the game in a page: a JSON command comes in, and a view goes out.

>>> import json
>>> server = Server()
>>> request = {"id": 1, "felt": 1, "command": "open", "rules": "classic", "deal": "1"}
>>> json.loads(server.handle(json.dumps(request)))["result"]["piles"]["column-1"]["cards"]
['JH']
"""

from canfield.bridge.server import Server

__all__ = ["Server"]
