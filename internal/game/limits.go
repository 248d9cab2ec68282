package game

import "fmt"

var errTooMany = fmt.Errorf("a game holds at most %d units and %d models; leave some out", maxUnits, maxModels)

// The limits that docs/game-api.md states.
const (
	maxModels     = 2000
	maxUnits      = 500
	maxUnitSize   = 500
	maxSides      = 8
	maxZones      = 200
	maxCorners    = 256
	maxFloors     = 20
	maxObjectives = 200
	maxRinged     = 20
	maxRanges     = 8
	maxTurn       = 999
	maxName       = 125
	maxCommand    = 256 << 10

	maxLength     = 1000  // inches
	maxCoordinate = 20000 // inches from the origin
	maxNumber     = 1e9
)

// How much is remembered.
const (
	maxCalls     = 500
	callsShown   = 30
	maxUndo      = 100
	maxUnsaved   = 200
	maxDismissed = 200
)
