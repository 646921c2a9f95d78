help =
    Remote network commands:
    { $forms }
    To leave, type: end
prompt = Type a command.
done = Done.
nothing-to-show = There are no entries.
read-only = This server is read-only; to make changes, start it with --allow-changes.
needs-secret = This server needs a secret. Connect with: liget play HOST:PORT --secret-file FILE

show-interfaces = ifconfig [-a | INTERFACE]
show-interfaces-purpose = show the interfaces that are up, all of them, or one
set-address = ifconfig INTERFACE ADDRESS [netmask MASK] [broadcast ADDRESS]
set-address-purpose = set an interface's address
set-mtu = ifconfig INTERFACE mtu BYTES
set-mtu-purpose = set the largest packet size
show-routes = route -n
show-routes-purpose = show the routing table
add-route = route add -net NETWORK netmask MASK [gw GATEWAY] [dev INTERFACE]
add-route-purpose = add a route
add-default = route add default gw GATEWAY [dev INTERFACE]
add-default-purpose = add a default gateway
delete-route = route del -net NETWORK [netmask MASK] [gw GATEWAY] [dev INTERFACE]
delete-route-purpose = delete a route
delete-default = route del default [gw GATEWAY] [dev INTERFACE]
delete-default-purpose = delete a default gateway
show-arp = arp -a
show-arp-purpose = show the ARP table
add-arp = arp -s ADDRESS MAC
add-arp-purpose = add an ARP entry
delete-arp = arp -d ADDRESS
delete-arp-purpose = delete an ARP entry

unknown-command = Unknown command: “{ $word }”. The commands are ifconfig, route and arp; /help shows their forms.
syntax-error = { $problem } Usage: { $forms }
unfinished = The command is unfinished.
unexpected = “{ $word }” does not belong here.
bad-address = “{ $word }” is not an IPv4 address.
bad-netmask = “{ $word }” is not a netmask, such as 255.255.255.0.
bad-mac = “{ $word }” is not a MAC address, such as 02:00:5e:10:00:01.
bad-interface = “{ $word }” cannot be an interface's name.
bad-mtu = “{ $word }” is not an MTU, which is a whole number of at least { $min }.
not-a-host-address = An interface cannot have the address { $address }.
no-up = There is no “up” here: an interface is brought up by giving it an address.
no-down = An interface cannot be taken down from here.
no-host = There is no -host here; for a single host, write -net { $address }/32.
netmask-is-missing = The netmask is missing.
way-is-missing = A route needs a gateway or an interface.
host-bits = The netmask does not fit the address; with this mask the network is { $meant }.

no-permission = No permission: for changes, the server must run as root or with CAP_NET_ADMIN.
no-such-device = No such device: { $interface }. The interfaces are: { $known }
already-exists = That entry already exists.
interface-is-down = The interface is down.
unreachable = The network is unreachable: no route leads to that address.
gateway-unreachable = The gateway { $gateway } is unreachable: it must be on a directly connected network.
mtu-out-of-range = This interface does not support an MTU of { $mtu }.
has-no-address = { $interface } has no IPv4 address yet.
no-such-route = No such route.
which-route = Several routes match, so none was deleted. Choose one: { $choices }
no-such-arp-entry = No ARP entry for { $address }.
not-on-ethernet = { $address } is not a neighbour on an Ethernet interface.
behind-gateway = { $address } is not a neighbour: it is behind the gateway { $gateway }.
kernel-refuses = The kernel has refused: { $cause }
not-restored = { $why } Some earlier settings could not be restored; check them with ifconfig and route -n.
