package webui

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"sync"

	"github.com/gin-gonic/gin"

	"tapeless/internal/store"
)

const (
	keysKind    = "server"
	keysName    = "keys"
	keysVersion = 1
)

// keys admit callers from other machines. They are saved, so that phones and OBS need no new link after a restart.
type keys struct {
	Version   int    `json:"version"`
	Host      string `json:"host"`
	Player    string `json:"player"`
	Spectator string `json:"spectator"`
	// Camera lets a phone send its pictures, and is no role.
	Camera string `json:"camera"`
	// Cookie is set once a key has been changed, so that the other roles' cookies keep their name.
	Cookie string `json:"cookie,omitempty"`
}

// keyring holds the keys in force.
type keyring struct {
	mu    sync.Mutex
	keys  keys
	lives [host + 1]struct {
		context.Context
		end context.CancelFunc
	}
}

func (r *keyring) load(saved *store.Store) (err error) {
	for i := range r.lives {
		r.lives[i].Context, r.lives[i].end = context.WithCancel(context.Background())
	}
	r.keys, err = loadKeys(saved)
	return err
}

func (r *keyring) now() keys {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.keys
}

// lasts ends when a role's key is changed.
func (r *keyring) lasts(of role) context.Context {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.lives[of].Context
}

// change replaces the key of that name, and returns the new one.
func (r *keyring) change(name string, saved *store.Store) (string, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	changed := r.keys
	changed.Cookie = changed.cookieName()
	key := changed.named(name)
	if key == nil {
		return "", fmt.Errorf("%.40q has no key: choose player, spectator, host or camera", name)
	}
	*key = rand.Text()
	if err := changed.save(saved); err != nil {
		return "", err
	}
	r.keys = changed
	for of := range r.lives {
		if role(of).String() == name {
			r.lives[of].end()
			r.lives[of].Context, r.lives[of].end = context.WithCancel(context.Background())
		}
	}
	return *key, nil
}

// postKeys replaces one key, and turns out whoever came in by the old one.
func (s *site) postKeys(c *gin.Context) {
	var request struct {
		For string `json:"for"`
	}
	if !readJSON(c, &request) {
		return
	}
	key, err := s.keyring.change(request.For, s.store)
	if err == nil {
		s.log.Info("a key was changed", "for", request.For)
	}
	answer(c, gin.H{"ok": true, "key": key}, err)
}

func (k *keys) named(name string) *string {
	return map[string]*string{"host": &k.Host, "player": &k.Player, "spectator": &k.Spectator, "camera": &k.Camera}[name]
}

func (k keys) of(r role) string { return *k.named(r.String()) }

func loadKeys(saved *store.Store) (keys, error) {
	data, err := saved.Get(keysKind, keysName)
	if errors.Is(err, store.ErrNotFound) {
		return makeKeys(saved)
	}
	if err != nil {
		return keys{}, err
	}
	var found keys
	err = json.Unmarshal(data, &found)
	if found.Version > keysVersion {
		return keys{}, fmt.Errorf("the saved keys are version %d, from a newer Tapeless: upgrade, or give another --data", found.Version)
	}
	if err != nil || found.Host == "" || found.Player == "" || found.Spectator == "" {
		return makeKeys(saved)
	}
	if found.Camera == "" {
		// If the disk will not take it, it lasts for this run.
		found.Camera = rand.Text()
		_ = found.save(saved)
	}
	return found, nil
}

func makeKeys(saved *store.Store) (keys, error) {
	made := keys{Version: keysVersion, Host: rand.Text(), Player: rand.Text(), Spectator: rand.Text(), Camera: rand.Text()}
	return made, made.save(saved)
}

func (k keys) save(saved *store.Store) error {
	data, err := json.Marshal(k)
	if err != nil {
		return err
	}
	return saved.Put(keysKind, keysName, data)
}
