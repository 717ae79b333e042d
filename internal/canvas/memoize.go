package canvas

import (
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
)

// Memoize remembers for good what is made for each key, so keys must be few.
func Memoize[Key comparable, Thing any](build func(Key) Thing) func(Key) Thing {
	var made sync.Map
	return func(key Key) Thing {
		thing, ok := made.Load(key)
		if !ok {
			thing, _ = made.LoadOrStore(key, build(key))
		}
		return thing.(Thing)
	}
}

// memoizeRecent remembers what is made for so many of the latest keys.
func memoizeRecent[Key comparable, Thing any](keys int, build func(Key) Thing) func(Key) Thing {
	made, _ := lru.New[Key, Thing](keys) // it fails only for no keys
	return func(key Key) Thing {
		thing, ok := made.Get(key)
		if !ok {
			thing = build(key)
			made.Add(key, thing)
		}
		return thing
	}
}
