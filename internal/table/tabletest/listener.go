package tabletest

import (
	"net"
	"sync"
)

// elsewhere is an address reserved for documentation. Nothing is ever sent to it.
var elsewhere = &net.TCPAddr{IP: net.IPv4(192, 0, 2, 7), Port: 50000}

// twoPorts listens on two loopback ports, and passes off whoever uses the second as another machine.
type twoPorts struct {
	host, phones net.Listener
	arrivals     chan net.Conn
	closed       chan struct{}
	closing      sync.Once
}

func listenOnTwoPorts(hostAddress, phoneAddress string) (*twoPorts, error) {
	host, err := net.Listen("tcp", hostAddress)
	if err != nil {
		return nil, err
	}
	phones, err := net.Listen("tcp", phoneAddress)
	if err != nil {
		_ = host.Close()
		return nil, err
	}
	ports := &twoPorts{host: host, phones: phones, arrivals: make(chan net.Conn), closed: make(chan struct{})}
	go ports.acceptFrom(host, func(conn net.Conn) net.Conn { return conn })
	go ports.acceptFrom(phones, func(conn net.Conn) net.Conn { return phoneConn{conn} })
	return ports, nil
}

func (d *twoPorts) acceptFrom(port net.Listener, wrap func(net.Conn) net.Conn) {
	for {
		conn, err := port.Accept()
		if err != nil {
			return
		}
		select {
		case d.arrivals <- wrap(conn):
		case <-d.closed:
			_ = conn.Close()
		}
	}
}

func (d *twoPorts) Accept() (net.Conn, error) {
	select {
	case conn := <-d.arrivals:
		return conn, nil
	case <-d.closed:
		return nil, net.ErrClosed
	}
}

func (d *twoPorts) Addr() net.Addr { return d.host.Addr() }

func (d *twoPorts) Close() error {
	d.closing.Do(func() { close(d.closed) })
	_ = d.phones.Close()
	return d.host.Close()
}

type phoneConn struct{ net.Conn }

func (phoneConn) RemoteAddr() net.Addr { return elsewhere }
