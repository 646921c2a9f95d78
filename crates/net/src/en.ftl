too-many-connections = The server has as many connections as it can take. Try again later.
too-many-from-address = Too many connections are open from your address. Close a few, or try again later.
