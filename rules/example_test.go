package rules_test

import (
	"fmt"
	"log"

	"tapeless/models"
	"tapeless/rules"
)

func trooper(id string, x, y models.Inches) models.Model {
	return models.Model{ID: id, Footprint: models.Footprint{Centre: models.Point{X: x, Y: y}, Base: models.Round(25.4)}}
}

func ExampleCheck() {
	set, err := rules.Named("40k10")
	if err != nil {
		log.Fatal(err)
	}
	guard := models.Unit{Name: "Guard", Models: []models.Model{trooper("g1", 10, 10), trooper("g2", 12, 10), trooper("g3", 16, 10)}}

	report := rules.Check(rules.Table{Set: set, Units: []models.Unit{guard}}).Units[0]
	fmt.Println(report.Coherency)
	fmt.Println(report.Calls[0].Text)
	// Output:
	// broken
	// g3 is 3 in from its nearest squadmate; the limit is 2. Move it 1 in towards g2.
}

// A gap that is within the camera's error of the limit is too close to call.
func ExampleCheck_close() {
	set, err := rules.Named("40k10")
	if err != nil {
		log.Fatal(err)
	}
	stray := trooper("g2", 13.05, 10)
	stray.Error = 0.1
	guard := models.Unit{Name: "Guard", Models: []models.Model{trooper("g1", 10, 10), stray}}

	fmt.Println(rules.Check(rules.Table{Set: set, Units: []models.Unit{guard}}).Units[0].Coherency)
	// Output: close
}

func ExampleReferee() {
	set, err := rules.Named("40k10")
	if err != nil {
		log.Fatal(err)
	}
	scout := models.Unit{Name: "Scout", Mv: 6, Models: []models.Model{trooper("s1", 10, 10)}}
	move := rules.Move{Unit: "Scout", Steps: []rules.Step{{Model: "s1", To: trooper("s1", 18.5, 10).Footprint}}}

	ruling, err := rules.Referee(rules.Table{Set: set, Units: []models.Unit{scout}}, move)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(ruling.Verdict, ruling.Reading)
	// Output: ok Advance: needs a 3+
}
