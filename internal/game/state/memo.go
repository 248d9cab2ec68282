package state

import "reflect"

// Memo keeps the rules' latest answers, since most are asked for again and again while nothing moves.
// It is for one goroutine. A nil Memo keeps nothing.
type Memo map[string]struct{ question, answer any }

// Recall returns the answer that is kept under a name if its question was the same, and works it out otherwise.
// Nobody may change the answer.
func Recall[T any](memo Memo, name string, question any, work func() T) T {
	kept, known := memo[name]
	if !known || !reflect.DeepEqual(kept.question, question) {
		if kept.question, kept.answer = question, work(); memo != nil {
			memo[name] = kept
		}
	}
	return kept.answer.(T)
}
