package rules

import (
	"testing"

	"tapeless/models"
)

func TestACallNamesTheModelTheDistanceTheLimitAndTheMend(t *testing.T) {
	unit := unitAt("a", 0, 0, 2, 0, 6.4, 0)
	unit.Models[1].Name, unit.Models[2].Name = "Guard 4", "Guard 7"
	call := checkOf("command", unit).Calls[0]
	expect(t, "inches", call.Text, "Guard 7 is 3.4 in from its nearest squadmate; the limit is 3. Move it 0.4 in towards Guard 4.")
	expect(t, "centimetres", call.TextCM, "Guard 7 is 8.6 cm from its nearest squadmate; the limit is 7.62. Move it 1.1 cm towards Guard 4.")
	expectLength(t, "the mend", call.Mend.By.X, -0.4)
}

func TestANarrowMissIsNotRoundedToTheLimit(t *testing.T) {
	expect(t, "text", checkOf("command", line(2, 3.004)).Calls[0].Text,
		"a1 is 3.004 in from its nearest squadmate; the limit is 3. Move it 0.1 in towards a2.")
}

func TestACloseCallAsksForATapeOnceAndOffersNoMend(t *testing.T) {
	calls := checkOf("command", withError(line(2, 3.02), 0.03)).Calls
	expect(t, "calls", []any{len(calls), calls[0].Mend == nil}, "[1 true]")
	expect(t, "text", calls[0].Text, "a1 is 3.02 in from its nearest squadmate; the limit is 3. Too close to call: use a tape.")
}

func TestAGroupThatIsCutOffIsCalledOnceAndMovesTogether(t *testing.T) {
	calls := checkOf("40k10", unitAt("a", 0, 0, 2, 0, 4, 0, 12, 0, 10, 0)).Calls
	expect(t, "calls", []any{len(calls), calls[0].Mend.Models}, "[1 [a5 a4]]")
	expect(t, "text", calls[0].Text, "a5 is in a group of 2 that is 5 in from the rest of its unit; the limit is 2. Move the group 3 in towards a3.")
}

func TestAMendDoesNotPutOneBaseOnAnother(t *testing.T) {
	unit := line(7, 2)
	landing := unit.Models[0].Footprint
	landing.Centre = checkOf("40k10", unit).Calls[0].Mend.To
	expectLength(t, "centre to centre with the model in the way", landing.Centre.Distance(unit.Models[1].Centre), 1)
	expectLength(t, "gap to the second neighbour", models.Gap(landing, unit.Models[2].Footprint), 2)
}
