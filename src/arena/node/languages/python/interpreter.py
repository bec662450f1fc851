"""Describes this Python as one line of JSON, which is ASCII whatever the console's code page."""
import json
import site
import sys

print(json.dumps({"executable": sys.executable, "version": "%d.%d" % sys.version_info[:2], "packages": sys.path[1:], "userBase": site.USER_BASE}))
