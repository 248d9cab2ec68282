package webui

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"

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
}

func (k keys) of(r role) string {
	return map[role]string{host: k.Host, player: k.Player, spectator: k.Spectator}[r]
}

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
	return found, nil
}

func makeKeys(saved *store.Store) (keys, error) {
	made := keys{Version: keysVersion, Host: rand.Text(), Player: rand.Text(), Spectator: rand.Text()}
	data, err := json.Marshal(made)
	if err != nil {
		return keys{}, err
	}
	return made, saved.Put(keysKind, keysName, data)
}
