package webui

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"github.com/soheilhy/cmux"
	"golang.org/x/net/idna"

	"tapeless/internal/store"
)

const (
	certificateName    = "certificate"
	certificateVersion = 1
	// Apple's devices refuse a certificate that lasts over 825 days.
	certificateLasts = 800 * 24 * time.Hour
	renewBefore      = 7 * 24 * time.Hour
)

// savedCertificate is kept because a browser that has accepted one warns again at any other.
type savedCertificate struct {
	Version     int    `json:"version"`
	Certificate []byte `json:"certificate"`
	Key         []byte `json:"key"`
}

// serveBoth answers HTTP and HTTPS on one port, so that there is only one to let through a firewall.
func serveBoth(server *http.Server, listener net.Listener, certificate tls.Certificate) error {
	ports := cmux.New(sharedListener{listener, sync.OnceValue(listener.Close)})
	ports.SetReadTimeout(stalledAfter)
	secure := tls.NewListener(ports.Match(cmux.TLS()), &tls.Config{Certificates: []tls.Certificate{certificate}})
	plain := ports.Match(cmux.Any())
	failed := make(chan error, 3)
	go func() { failed <- server.Serve(secure) }()
	go func() { failed <- server.Serve(plain) }()
	go func() { failed <- ports.Serve() }()
	return <-failed
}

// sharedListener is closed by both servers.
type sharedListener struct {
	net.Listener
	closeOnce func() error
}

func (l sharedListener) Close() error { return l.closeOnce() }

// Accept keeps each connection's backlog short.
func (l sharedListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if tcp, is := conn.(*net.TCPConn); is {
		_ = tcp.SetWriteBuffer(sendBufferBytes)
	}
	return conn, err
}

// loadCertificate makes a new one if there is none, or it is unreadable or about to run out.
func (s *site) loadCertificate() (tls.Certificate, error) {
	var saved savedCertificate
	data, err := s.store.Get(keysKind, certificateName)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return tls.Certificate{}, err
	}
	_ = json.Unmarshal(data, &saved)
	if saved.Version > certificateVersion {
		return tls.Certificate{}, fmt.Errorf("the saved certificate is version %d, from a newer Tapeless: upgrade, or give another --data", saved.Version)
	}
	if certificate, err := saved.parse(); err == nil && time.Until(certificate.Leaf.NotAfter) > renewBefore {
		return certificate, nil
	}
	if saved, err = makeCertificate(s.hostNames); err != nil {
		return tls.Certificate{}, err
	}
	if data, err = json.Marshal(saved); err == nil {
		err = s.store.Put(keysKind, certificateName, data)
	}
	if err != nil { // A full disk must not stop the game from being shown.
		s.log.Warn("the certificate was not saved", "cause", err)
	}
	return saved.parse()
}

func (c savedCertificate) parse() (tls.Certificate, error) {
	leaf, badCertificate := x509.ParseCertificate(c.Certificate)
	key, badKey := x509.ParsePKCS8PrivateKey(c.Key)
	return tls.Certificate{Certificate: [][]byte{c.Certificate}, PrivateKey: key, Leaf: leaf}, errors.Join(badCertificate, badKey)
}

func makeCertificate(names []string) (savedCertificate, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return savedCertificate{}, err
	}
	// It begins yesterday, for a phone whose clock is behind.
	from := time.Now().Add(-24 * time.Hour)
	template := &x509.Certificate{
		Subject: pkix.Name{CommonName: "Tapeless"}, NotBefore: from, NotAfter: from.Add(certificateLasts),
		KeyUsage: x509.KeyUsageDigitalSignature, ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth},
		IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)},
	}
	for _, address := range machineAddresses() {
		template.IPAddresses = append(template.IPAddresses, address.AsSlice())
	}
	for _, name := range names {
		if address, err := netip.ParseAddr(name); err == nil {
			template.IPAddresses = append(template.IPAddresses, address.AsSlice())
		} else if ascii, err := idna.Lookup.ToASCII(name); err == nil {
			template.DNSNames = append(template.DNSNames, ascii)
		}
	}
	made := savedCertificate{Version: certificateVersion}
	if made.Certificate, err = x509.CreateCertificate(rand.Reader, template, template, key.Public(), key); err != nil {
		return made, err
	}
	made.Key, err = x509.MarshalPKCS8PrivateKey(key)
	return made, err
}
