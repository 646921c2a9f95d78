no-commands = Ez egy játékterem, itt nem lehet parancsot futtatni. Ha játszanál, csatlakozz parancs nélkül.
