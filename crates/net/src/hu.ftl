too-many-connections = A szerver most nem tud több kapcsolatot fogadni. Próbáld újra később!
too-many-from-address = A címedről túl sok kapcsolat van nyitva. Zárj be néhányat, vagy próbáld újra később!
