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

// Recent remembers the files of the latest pictures, for those that many messages show alike.
type Recent struct {
	files *lru.Cache[string, func() ([]byte, error)]
}

// NewRecent returns room for so many pictures.
func NewRecent(pictures int) Recent {
	files, _ := lru.New[string, func() ([]byte, error)](pictures) // it fails only for no room
	return Recent{files}
}

// Once returns a function that draws a picture only if none of this key is at hand or being drawn.
// The key must say all that the picture shows.
func (r Recent) Once(key string, draw func() ([]byte, error)) func() ([]byte, error) {
	return func() ([]byte, error) {
		once := sync.OnceValues(draw)
		if earlier, ok, _ := r.files.PeekOrAdd(key, once); ok {
			return earlier()
		}
		return once()
	}
}
