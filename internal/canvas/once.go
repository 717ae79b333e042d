package canvas

import (
	"sync"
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
