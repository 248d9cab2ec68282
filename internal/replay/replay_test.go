package replay

import (
	"encoding/json"
	"strings"
	"testing"

	"tapeless/internal/sight"
)

// Whatever sightings are read, the game that follows them can be shown.
func FuzzSightings(f *testing.F) {
	f.Add(`{"Frame":0,"At":0,"IDs":[1,2],"Scene":{"Fresh":true,"Eye":{"Height":60},"Mat":[{"x":0,"y":0},{"x":44,"y":0},{"x":0,"y":30}],"Spots":[` +
		`{"ID":1,"Centre":{"x":10,"y":10},"Base":32,"Diameter":1.26,"DiameterMiss":0.1,"Odds":5},{"ID":2,"Centre":{"x":12,"y":10},"Base":32,"Odds":5}]}}` + "\n" +
		`{"Frame":9,"At":900000000,"IDs":[1,3],"Scene":{"At":900000000,"Spots":[{"ID":3,"Centre":{"x":14,"y":11},"Base":32,"Odds":4,"After":1,"By":2}]}}`)
	f.Fuzz(func(t *testing.T, lines string) {
		player, err := sight.NewPlayer(strings.NewReader(`{"format":"tapeless-sightings","version":1}` + "\n" + lines))
		if err != nil {
			t.Fatal(err)
		}
		played, err := New(Recorded{player}, nil, nil)
		if err != nil {
			t.Fatal(err)
		}
		for played.Next() == nil {
			if _, err := json.Marshal(played.View()); err != nil {
				t.Fatal(err)
			}
		}
	})
}
