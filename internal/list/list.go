// Package list has the few operations on slices that a state which is copied one level deep needs.
package list

import "slices"

// Find returns the first item that passes the test, or nil. The pointer lasts until the list changes.
func Find[T any](items []T, test func(*T) bool) *T {
	for i := range items {
		if test(&items[i]) {
			return &items[i]
		}
	}
	return nil
}

// Filter returns every item that passes the test. The pointers last until the list changes.
func Filter[T any](items []T, test func(*T) bool) []*T {
	var passed []*T
	for i := range items {
		if test(&items[i]) {
			passed = append(passed, &items[i])
		}
	}
	return passed
}

// With returns a longer list, and leaves any copy that shares the old one undisturbed.
func With[T any](items []T, more ...T) []T { return append(slices.Clip(items), more...) }

// Without is the counterpart of With.
func Without[T any](items []T, unwanted func(T) bool) []T {
	if !slices.ContainsFunc(items, unwanted) {
		return items
	}
	return slices.DeleteFunc(slices.Clone(items), unwanted)
}

// Map converts each item. The result is never null in JSON.
func Map[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// Copy copies items into a list that is never null in JSON.
func Copy[T any](items []T) []T { return append([]T{}, items...) }
