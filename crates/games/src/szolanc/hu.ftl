name = Szólánc
summary = Mondj szót az előző szó utolsó betűjével.
rules =
    Az első játékos mond egy szót, utána sorban mindenki olyat, amely az előző szó utolsó betűjével kezdődik. Például: alma, ablak, kenyér
    Az ékezet számít (az o, az ó és az ö más-más betű), a kis- és nagybetű nem. A többjegyű betűknek csak az utolsó jegyét nézzük: a „busz” után z, a „hegy” után y következik.
    A rossz betűvel kezdődő szóért nem jár kiesés: mondhatsz helyette másikat. Azt, hogy a szó létezik-e, a játék nem vizsgálja. Ismételni szabad, kivéve, ha az asztal ismétlés nélkül játszik.
    Ha nem jut eszedbe szó, add fel. Ezzel kiesel, de a láncot tovább követheted. Az nyer, aki utolsóként marad játékban.
    A gép sosem ismétel, és minél gyengébb, annál kevesebb szót tud.
terminal-notes =
    A feladáshoz írd be kötőjelekkel együtt: -feladom- (kötőjelek nélkül ez is csak egy szó).
    A --no-repeats megtiltja az ismétlést. A saját szólista (--words) a gép szókincsét adja meg; az emberek bármilyen szót mondhatnak.
option-no-repeats = Ismétlés nélkül

side-next = ő következik
side-in = játékban van
side-out = kiesett
chain-is-empty = A lánc még üres.
chain = A lánc ({ $length } szó)
ask-first = Mondj egy szót!
ask-next = Mondj egy szót „{ $letter }” betűvel!
how-to-give-up = ha nem tudsz: -feladom-
your-word = A szavad
not-you = Nem te jössz.
you-are-out = Már kiestél a játékból.

said = { $player } szava: { $word }
one-is-left =
    { $length ->
        [0] Egyetlen játékos maradt.
       *[other] Egyetlen játékos maradt; a lánc { $length } szóból állt.
    }
out-of-words = Nem jut eszembe több szó ezzel a betűvel.

wrong-letter = Az előző szó utolsó betűje „{ $letter }”, a tiéd viszont „{ $given }” betűvel kezdődik. Mondj másikat!
already-said = Ez a szó már szerepelt: { $word }. Mondj másikat!
