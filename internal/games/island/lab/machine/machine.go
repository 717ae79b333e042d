// Package machine measures what the host can give to the laboratory: its speed and its memory.
package machine

import (
	"sync"
	"time"

	"github.com/KimMachineGun/automemlimit/memlimit"

	"github.com/saloon/saloon/engine/island"
)

// Pace is how fast this machine runs islands.
var Pace = new(paceMeter).pace

// A paceMeter measures the host at most once a minute, and keeps its best, so
// that a busy moment is not held against it for long.
type paceMeter struct {
	mu   sync.Mutex
	at   time.Time
	best island.Pace
}

func (m *paceMeter) pace() island.Pace {
	m.mu.Lock()
	defer m.mu.Unlock()
	if time.Since(m.at) < time.Minute {
		return m.best
	}
	now := island.MeasurePace(func(work func()) time.Duration {
		start := time.Now()
		work()
		return time.Since(start)
	})
	if !m.at.IsZero() {
		now = island.Pace{Forward: min(now.Forward, m.best.Forward), Backward: min(now.Backward, m.best.Backward)}
	}
	m.at, m.best = time.Now(), now
	return now
}

// Memory is the bytes that one piece of work may take: four fifths of the
// least of the machine's memory, its cgroup's limit and the process's own.
func Memory() int64 {
	least := processMemory()
	for _, limit := range []memlimit.Provider{memlimit.FromSystem, memlimit.FromCgroup} {
		if bytes, err := limit(); err == nil { // an error means that there is no such limit
			least = min(least, bytes)
		}
	}
	return int64(least / 5 * 4)
}

// addressSpace is more than any process can allocate: 2 GB on a 32-bit CPU.
const addressSpace = uint64(^uint(0) >> 1)
