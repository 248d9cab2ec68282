// Package jsonpatch is the difference between two decoded JSON values, as saved games and the websocket have it.
package jsonpatch

import (
	"errors"
	"reflect"
	"strconv"
)

// A patch is a JSON merge patch (RFC 7386), except
// that an array is patched by an object that holds its new length under lengthKey and its changed items
// under their indexes. So moving one model of hundreds costs a few dozen bytes.
const lengthKey = "#"

var errBadPatch = errors.New("a step does not fit the one before it")

// Diff returns the patch from before to after.
func Diff(before, after any) any {
	switch after := after.(type) {
	case map[string]any:
		if before, ok := before.(map[string]any); ok {
			return diffObjects(before, after)
		}
	case []any:
		if before, ok := before.([]any); ok {
			return diffArrays(before, after)
		}
	}
	return after
}

func diffObjects(before, after map[string]any) any {
	patch := map[string]any{}
	for key, value := range after {
		if !reflect.DeepEqual(before[key], value) {
			patch[key] = Diff(before[key], value)
		}
	}
	for key := range before {
		if _, kept := after[key]; !kept {
			patch[key] = nil
		}
	}
	return patch
}

func diffArrays(before, after []any) any {
	patch := map[string]any{lengthKey: float64(len(after))}
	for i, value := range after {
		if i >= len(before) {
			patch[strconv.Itoa(i)] = value
		} else if !reflect.DeepEqual(before[i], value) {
			patch[strconv.Itoa(i)] = Diff(before[i], value)
		}
	}
	return patch
}

// Apply applies a patch. It reuses the memory of both of its arguments.
func Apply(value, patch any) (any, error) {
	changes, ok := patch.(map[string]any)
	if !ok {
		return patch, nil
	}
	if length, ok := changes[lengthKey].(float64); ok {
		items, _ := value.([]any)
		return patchedArray(items, length, changes)
	}
	object, ok := value.(map[string]any)
	if !ok {
		return patch, nil
	}
	for key, change := range changes {
		member, err := Apply(object[key], change)
		if err != nil {
			return nil, err
		}
		object[key] = member
		if member == nil {
			delete(object, key)
		}
	}
	return object, nil
}

func patchedArray(items []any, length float64, changes map[string]any) (any, error) {
	if length < 0 || length >= float64(len(items)+len(changes)) {
		return nil, errBadPatch
	}
	for len(items) < int(length) {
		items = append(items, nil)
	}
	items = items[:int(length)]
	for key, change := range changes {
		if key == lengthKey {
			continue
		}
		i, err := strconv.Atoi(key)
		if err != nil || i < 0 || i >= len(items) {
			return nil, errBadPatch
		}
		if items[i], err = Apply(items[i], change); err != nil {
			return nil, err
		}
	}
	return items, nil
}
