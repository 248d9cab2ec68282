package store

// head is the latest step of the game that is being recorded.
type head struct {
	game   string
	number int
	state  any
}
