package poker

import (
	"slices"
	"sync"
)

// cacheSize bounds each cache. An entry keeps a game's table of about 0.3 MB.
const cacheSize = 32

// A cache keeps the values that were used last.
type cache[V any] struct {
	mu      sync.Mutex
	entries []cacheEntry[V] // the latest last
}

type cacheEntry[V any] struct {
	key   string
	value V
}

func (c *cache[V]) get(key string) (value V, ok bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	at := slices.IndexFunc(c.entries, func(e cacheEntry[V]) bool { return e.key == key })
	if at < 0 {
		return value, false
	}
	entry := c.entries[at]
	c.entries = append(slices.Delete(c.entries, at, at+1), entry)
	return entry.value, true
}

func (c *cache[V]) put(key string, value V) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.entries = slices.DeleteFunc(c.entries, func(e cacheEntry[V]) bool { return e.key == key })
	if len(c.entries) == cacheSize {
		c.entries = slices.Delete(c.entries, 0, 1)
	}
	c.entries = append(c.entries, cacheEntry[V]{key, value})
}
