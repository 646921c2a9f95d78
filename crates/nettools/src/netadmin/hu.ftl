help =
    Távolról kiadható hálózati parancsok:
    { $forms }
    Kilépés: vége
prompt = Írj be egy parancsot!
done = Kész.
nothing-to-show = Nincs egyetlen bejegyzés sem.
read-only = Ez a szerver csak lekérdezést enged; a módosításhoz az --allow-changes kapcsolóval kell indítani.
needs-secret = Ehhez a szerverhez titkos kulcs kell. Így csatlakozz: liget play GÉP:PORT --secret-file FÁJL

show-interfaces = ifconfig [-a | INTERFÉSZ]
show-interfaces-purpose = a bekapcsolt interfészek, az összes vagy a megadott interfész adatai
set-address = ifconfig INTERFÉSZ IP_CÍM [netmask MASZK] [broadcast IP_CÍM]
set-address-purpose = az interfész címének beállítása
set-mtu = ifconfig INTERFÉSZ mtu MÉRET
set-mtu-purpose = a legnagyobb csomagméret beállítása
show-routes = route -n
show-routes-purpose = az útválasztási tábla kiírása
add-route = route add -net HÁLÓZAT netmask MASZK [gw ÁTJÁRÓ] [dev INTERFÉSZ]
add-route-purpose = útvonal felvétele
add-default = route add default gw ÁTJÁRÓ [dev INTERFÉSZ]
add-default-purpose = alapértelmezett átjáró felvétele
delete-route = route del -net HÁLÓZAT [netmask MASZK] [gw ÁTJÁRÓ] [dev INTERFÉSZ]
delete-route-purpose = útvonal törlése
delete-default = route del default [gw ÁTJÁRÓ] [dev INTERFÉSZ]
delete-default-purpose = alapértelmezett átjáró törlése
show-arp = arp -a
show-arp-purpose = az ARP-tábla kiírása
add-arp = arp -s IP_CÍM MAC_CÍM
add-arp-purpose = ARP-bejegyzés felvétele
delete-arp = arp -d IP_CÍM
delete-arp-purpose = ARP-bejegyzés törlése

unknown-command = Ismeretlen parancs: „{ $word }”. Az ifconfig, a route és az arp használható; részletek: /súgó
syntax-error = { $problem } Használat: { $forms }
unfinished = A parancs hiányos.
unexpected = Ez nem illik ide: „{ $word }”.
bad-address = Ez nem IPv4-cím: „{ $word }”.
bad-netmask = Ez nem hálózati maszk: „{ $word }” (ilyen kell: 255.255.255.0).
bad-mac = Ez nem MAC-cím: „{ $word }” (ilyen kell: 02:00:5e:10:00:01).
bad-interface = Ez nem lehet interfész neve: „{ $word }”.
bad-mtu = Ez nem lehet MTU: „{ $word }” (egész szám kell, legalább { $min }).
not-a-host-address = Ez nem lehet interfész címe: { $address }.
no-up = Az „up” itt nem használható: az interfész akkor kapcsol be, amikor címet adsz neki.
no-down = Az interfészt innen nem lehet kikapcsolni.
no-host = A -host itt nem használható; egyetlen gépet így adhatsz meg: -net { $address }/32.
netmask-is-missing = Hiányzik a hálózati maszk.
way-is-missing = Az útvonalhoz átjárót vagy interfészt is meg kell adni.
host-bits = A maszk nem illik a címhez; ezzel a maszkkal a hálózat címe { $meant }.

no-permission = Nincs jogosultság: a módosításhoz a szervernek rootként vagy CAP_NET_ADMIN joggal kell futnia.
no-such-device = Nincs ilyen eszköz: { $interface }. Az interfészek: { $known }
already-exists = Ez a bejegyzés már létezik.
interface-is-down = Az interfész ki van kapcsolva.
unreachable = A hálózat elérhetetlen: ehhez a címhez nem vezet útvonal.
gateway-unreachable = Az átjáró ({ $gateway }) elérhetetlen: közvetlenül csatlakozó hálózaton kell lennie.
mtu-out-of-range = Ezen az interfészen az MTU nem lehet { $mtu }.
has-no-address = Ennek az interfésznek még nincs IPv4-címe: { $interface }.
no-such-route = Nincs ilyen útvonal.
which-route = Több ilyen útvonal is van, ezért egyik sem törlődött. Válassz közülük: { $choices }
no-such-arp-entry = Ehhez a címhez nincs ARP-bejegyzés: { $address }.
not-on-ethernet = Ez a cím nem egy Ethernet-interfészen elérhető szomszédé: { $address }.
behind-gateway = Ez a cím ({ $address }) nem szomszédos gépé, csak átjárón ({ $gateway }) át érhető el.
kernel-refuses = A kernel elutasította a kérést: { $cause }
not-restored = { $why } Néhány korábbi beállítást nem sikerült visszaállítani; nézd meg őket: ifconfig, route -n
