// Package evening plays a whole messy game through the real tracker. It holds only that test, which is apart from
// the game's own because it needs OpenCV.
package evening
