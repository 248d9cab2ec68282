package webui

import (
	"cmp"
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"github.com/gin-gonic/gin"
)

// role is what a caller may do. Each may do all that the ones before it may.
type role int

const (
	stranger role = iota
	spectator
	player
	host
)

func (r role) String() string { return [...]string{"stranger", "spectator", "player", "host"}[r] }

const (
	roleSlot = "role"
	// obsLocalFile is the origin of a local file in OBS's browser source.
	obsLocalFile  = "http://absolute"
	cookieSeconds = 365 * 24 * 60 * 60
)

var (
	errNoKey     = errors.New("this table needs its key: scan the QR code on the host's screen, or ask for the spectator's link")
	errWrongKey  = errors.New("this link's key is wrong, or has been changed: scan the QR code on the host's screen again")
	errWatchOnly = errors.New("this link can only watch: scan the players' QR code on the host's screen to play")
	errHostOnly  = errors.New("only the host may do this: use the machine that runs Tapeless, or the host's link that it printed")
	errOtherSite = errors.New("another site may not use this table: open the table's own address")
)

func roleOf(c *gin.Context) role {
	value, _ := c.Get(roleSlot)
	found, _ := value.(role)
	return found
}

// allow refuses callers below the least role.
func (s *site) allow(least role) gin.HandlerFunc {
	return func(c *gin.Context) {
		switch has := roleOf(c); {
		case has >= least:
		case has == stranger && keyIn(c.Request) != "":
			refuse(c, http.StatusUnauthorized, errWrongKey)
		case has == stranger:
			refuse(c, http.StatusUnauthorized, errNoKey)
		case least == host:
			refuse(c, http.StatusForbidden, errHostOnly)
		default:
			refuse(c, http.StatusForbidden, errWatchOnly)
		}
	}
}

// checkHostName stops DNS rebinding, where another site points its own name at this machine.
func (s *site) checkHostName(c *gin.Context) {
	name := strings.TrimSuffix(strings.ToLower(withoutPort(c.Request.Host)), ".")
	if _, err := netip.ParseAddr(name); err == nil || slices.Contains(s.hostNames, name) {
		return
	}
	refuse(c, http.StatusForbidden,
		fmt.Errorf("%q is not a name of this table: use its IP address, or start it with --allow-host and that name", name))
}

// identify gives the caller a role, and refuses what another site's page has sent.
func (s *site) identify(c *gin.Context) {
	request := c.Request
	key := keyIn(request)
	byKey := s.keyring.now().roleOf(key)
	local := fromSameMachine(request)

	caller := byKey
	if key == "" && local {
		caller = host
	} else if caller == stranger && !local {
		remembered, _ := c.Cookie(s.keyring.now().cookieName())
		caller = s.keyring.now().roleOf(remembered)
	}

	origin := request.Header.Get("Origin")
	switch {
	case origin == obsLocalFile:
		caller = min(caller, spectator)
	case origin != "" && !sameOrigin(origin, request.Host):
		refuse(c, http.StatusForbidden, errOtherSite)
		return
	case embeddedElsewhere(request):
		if byKey == stranger {
			refuse(c, http.StatusForbidden, errOtherSite)
			return
		}
		caller = spectator
	}

	// The host's own browser keeps no cookie, or one look at the spectator's link would outlast the visit.
	if byKey != stranger && !local {
		s.rememberKey(c, key, byKey)
	}
	c.Set(roleSlot, caller)
}

// rememberKey leaves a player's cookie alone when that player opens the spectator's link.
func (s *site) rememberKey(c *gin.Context, key string, grants role) {
	remembered, _ := c.Cookie(s.keyring.now().cookieName())
	if s.keyring.now().roleOf(remembered) >= grants {
		return
	}
	http.SetCookie(c.Writer, &http.Cookie{
		Name: s.keyring.now().cookieName(), Value: key, Path: "/", MaxAge: cookieSeconds, HttpOnly: true, SameSite: http.SameSiteLaxMode,
	})
}

// cookieName differs between tables, because two on one machine share their cookies whatever their ports.
func (k keys) cookieName() string {
	sum := sha256.Sum256([]byte(k.Spectator))
	return cmp.Or(k.Cookie, fmt.Sprintf("tapeless_%x", sum[:4]))
}

func (k keys) roleOf(key string) role {
	for _, candidate := range []role{host, player, spectator} {
		if sameKey(key, k.of(candidate)) {
			return candidate
		}
	}
	return stranger
}

func sameKey(a, b string) bool { return subtle.ConstantTimeCompare([]byte(a), []byte(b)) == 1 }

func keyIn(request *http.Request) string {
	if key, found := strings.CutPrefix(request.Header.Get("Authorization"), "Bearer "); found {
		return key
	}
	return request.URL.Query().Get("key")
}

func sameOrigin(origin, requestHost string) bool {
	return strings.EqualFold(origin, "http://"+requestHost) || strings.EqualFold(origin, "https://"+requestHost)
}

// embeddedElsewhere spots another site's picture or script tag, which sends no Origin. Following a link is not that.
func embeddedElsewhere(request *http.Request) bool {
	from := request.Header.Get("Sec-Fetch-Site")
	return (from == "cross-site" || from == "same-site") && request.Header.Get("Sec-Fetch-Mode") != "navigate"
}

func fromSameMachine(request *http.Request) bool {
	for _, header := range []string{"Forwarded", "X-Forwarded-For", "X-Real-Ip"} {
		if request.Header.Get(header) != "" {
			return false
		}
	}
	remote, err := netip.ParseAddrPort(request.RemoteAddr)
	if err != nil {
		return false
	}
	if remote.Addr().IsLoopback() {
		return true
	}
	local, isTCP := request.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	return isTCP && local.AddrPort().Addr().Unmap() == remote.Addr().Unmap()
}

func withoutPort(address string) string {
	if name, _, err := net.SplitHostPort(address); err == nil {
		return name
	}
	return strings.Trim(address, "[]")
}
