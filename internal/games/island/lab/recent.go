package lab

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

const (
	recentEntries = 256
	recentBytes   = 8 << 20
)

// recentWork remembers the latest results, so that their other charts come at once.
type recentWork struct {
	mu      sync.Mutex
	results *simplelru.LRU[string, result]
	bytes   int
}

func newRecentWork() *recentWork {
	w := &recentWork{}
	w.results, _ = simplelru.NewLRU(recentEntries, func(_ string, old result) { w.bytes -= old.bytes() }) // only a size under 1 is an error
	return w
}

func keyOf(args []string) string {
	sum := sha256.Sum256([]byte(strings.Join(args, ":")))
	return hex.EncodeToString(sum[:12])
}

func (w *recentWork) add(args []string, done result) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if done.bytes() > recentBytes/2 || w.results.Contains(keyOf(args)) {
		return
	}
	w.results.Add(keyOf(args), done)
	w.bytes += done.bytes()
	for w.bytes > recentBytes {
		w.results.RemoveOldest()
	}
}

func (w *recentWork) find(args []string) (result, bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.results.Get(keyOf(args))
}
