package webui

import (
	"crypto/tls"
	"crypto/x509"
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gorilla/websocket"
)

func TestOnePortAnswersHTTPAndHTTPSUnderACertificateThatIsKept(t *testing.T) {
	s := newTestSite(t)
	s.hostNames = append(s.hostNames, "björn's laptop", "192.0.2.9")
	kept, err := s.loadCertificate()
	must(t, err)
	trusting := &tls.Config{RootCAs: x509.NewCertPool()}
	trusting.RootCAs.AddCert(kept.Leaf)
	client := &http.Client{Transport: &http.Transport{TLSClientConfig: trusting, DisableKeepAlives: true}}
	for range 2 {
		address, stop := s.listen()
		for _, scheme := range []string{"http://", "https://"} {
			reply, err := client.Get(scheme + address + "/api/me")
			must(t, err)
			if must(t, reply.Body.Close()); reply.StatusCode != http.StatusOK {
				t.Errorf("%s gives %s", scheme, reply.Status)
			}
		}
		socket, _, err := (&websocket.Dialer{TLSClientConfig: trusting}).Dial("wss://"+address+"/ws", http.Header{"Origin": {"https://" + address}})
		must(t, err)
		nextState(t, socket)
		must(t, socket.Close())
		stop()
	}
}

func TestACertificateIsRenewedOnlyNearItsEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := &site{store: memoryStore(t)}
		first, err := s.loadCertificate()
		must(t, err)
		for _, step := range []struct {
			days time.Duration
			same bool
		}{{790, true}, {5, false}} {
			time.Sleep(step.days * 24 * time.Hour)
			if now, err := s.loadCertificate(); err != nil || now.Leaf.Equal(first.Leaf) != step.same {
				t.Errorf("%+v: %v", step, err)
			}
		}
	})
}
