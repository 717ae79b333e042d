package bot

import (
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"
)

const (
	// maxWaiting is the length of queue at which the bot turns interactions away.
	// Past it, all would be late; this way most are served and the rest are told.
	maxWaiting = 256
	// maxWaitingOverloaded holds while interactions are being turned away. Each
	// handler at work delays the apologies, which must still come in time.
	maxWaitingOverloaded = 32
	// overloadLasts is how long that limit outlasts the last sign of overload.
	overloadLasts = time.Second
)

// A queue counts the interactions whose handlers have yet to return.
type queue struct {
	mu         sync.Mutex
	waiting    int
	overloaded time.Time // until then
}

// enter reports whether there is room for an interaction. One that the bot
// has been slow to read is a sign of overload, if the queue is long too.
func (q *queue) enter(now time.Time, readLate bool) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	limit := maxWaiting
	if readLate || now.Before(q.overloaded) {
		limit = maxWaitingOverloaded
	}
	if q.waiting >= limit {
		q.overloaded = now.Add(overloadLasts)
		return false
	}
	q.waiting++
	return true
}

func (q *queue) leave() {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.waiting--
}

func (q *queue) length() int {
	q.mu.Lock()
	defer q.mu.Unlock()
	return q.waiting
}

// A recent is a set that keeps only its latest members.
type recent[K comparable] = lru.Cache[K, struct{}]

// maxRecent is over ten seconds' worth of interactions at the most that a process serves.
const maxRecent = 1 << 14

func newRecent[K comparable]() *recent[K] {
	set, _ := lru.New[K, struct{}](maxRecent) // fails only for a size below 1
	return set
}

// burstSeconds is how many seconds' allowance a user may spend at once.
const burstSeconds = 4

// A playerKey names an allowance. Typing has its own, so that autocomplete
// cannot use up the command that follows it.
type playerKey struct {
	user   UserID
	typing bool
}

// playerLimits slows each user apart from the others, and forgets the idle.
type playerLimits struct {
	perSecond float64

	mu      sync.Mutex
	limits  map[playerKey]*rate.Limiter
	cleaned time.Time
}

func (p *playerLimits) allow(key playerKey, now time.Time) bool {
	if p.perSecond == 0 {
		return true
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if now.Sub(p.cleaned) > time.Minute {
		busy := map[playerKey]*rate.Limiter{}
		for key, limit := range p.limits {
			if limit.TokensAt(now) < float64(limit.Burst()) {
				busy[key] = limit
			}
		}
		p.limits, p.cleaned = busy, now
	}
	limit := p.limits[key]
	if limit == nil {
		limit = rate.NewLimiter(rate.Limit(p.perSecond), int(min(max(p.perSecond*burstSeconds, 1), 1e9)))
		p.limits[key] = limit
	}
	return limit.AllowN(now, 1)
}
