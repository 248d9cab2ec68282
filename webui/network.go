package webui

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"slices"
	"strings"
	"syscall"
)

// Windows has numbers of its own for a socket's errors. Hyper-V reserves whole ranges of ports there.
const windowsPortInUse, windowsPortReserved = syscall.Errno(10048), syscall.Errno(10013)

// Listen takes the address, or says why it cannot.
func Listen(ctx context.Context, address string) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	switch {
	case err == nil:
		return listener, nil
	case errors.Is(err, syscall.EADDRINUSE), errors.Is(err, windowsPortInUse), errors.Is(err, windowsPortReserved):
		return nil, fmt.Errorf("the port in %s is already in use, perhaps by another Tapeless: stop that program, or give --addr another port", address)
	case errors.Is(err, syscall.EACCES):
		return nil, fmt.Errorf("this user may not listen on %s: give --addr a port above 1023", address)
	default:
		return nil, fmt.Errorf("cannot listen on %q (%w): give --addr as HOST:PORT, such as 127.0.0.1:8080, or :8080 for every network", address, err)
	}
}

// ownNames are the host names that a browser may use for this machine.
func ownNames(allowed []string) []string {
	names := []string{"localhost"}
	if machine, err := os.Hostname(); err == nil {
		short, _, _ := strings.Cut(machine, ".")
		names = append(names, machine, short, short+".local")
	}
	names = append(names, allowed...)
	for i, name := range names {
		names[i] = strings.ToLower(withoutPort(name))
	}
	return names
}

// machineAddresses leaves out the bridges and tunnels that phones cannot reach.
func machineAddresses() []netip.Addr {
	virtual := []string{"docker", "br-", "veth", "virbr", "vmnet", "vmware", "vboxnet", "virtualbox", "tun", "utun", "wg", "tailscale"}
	interfaces, _ := net.Interfaces()
	var found []netip.Addr
	for _, card := range interfaces {
		isVirtual := slices.ContainsFunc(virtual, func(prefix string) bool { return strings.HasPrefix(strings.ToLower(card.Name), prefix) })
		if isVirtual || card.Flags&net.FlagRunning == 0 {
			continue
		}
		addresses, _ := card.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				found = append(found, prefix.Addr())
			}
		}
	}
	return found
}

// bestAddress picks the address most likely to be on the club's Wi-Fi.
func bestAddress(addresses []netip.Addr) (netip.Addr, bool) {
	// On Windows, VirtualBox's own network is called just "Ethernet 2".
	home, virtualBox := netip.MustParsePrefix("192.168.0.0/16"), netip.MustParsePrefix("192.168.56.0/24")
	for _, suits := range []func(netip.Addr) bool{
		func(a netip.Addr) bool { return home.Contains(a) && !virtualBox.Contains(a) },
		func(a netip.Addr) bool { return a.Is4() && a.IsPrivate() && !virtualBox.Contains(a) },
		func(a netip.Addr) bool { return a.Is4() && a.IsGlobalUnicast() },
	} {
		if i := slices.IndexFunc(addresses, suits); i >= 0 {
			return addresses[i], true
		}
	}
	return netip.Addr{}, false
}
