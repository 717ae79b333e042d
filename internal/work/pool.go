// Package work shares a few cores fairly among heavy jobs, and has what background work needs.
package work

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
)

// The longest queues: for one owner, and for all together.
const (
	MaxPerOwner = 20
	maxQueued   = 100
)

// Errors of [Pool.Enqueue].
var (
	ErrGreedy = errors.New("work: the owner has too many jobs")
	ErrFull   = errors.New("work: the queue is full")
)

// A Pool lends cores to jobs. Owners take turns, so a newcomer's first job
// goes ahead of anyone's backlog.
type Pool struct {
	mu      sync.Mutex
	free    int
	turn    int       // of the job that started last
	waiting []*Ticket // by turn, then by arrival
	owners  map[string]*owner
}

type owner struct {
	jobs     int
	nextTurn int
}

// NewPool returns a pool of this many cores, or of one if that is less.
func NewPool(cores int) *Pool {
	return &Pool{free: max(cores, 1), owners: map[string]*owner{}}
}

// A Ticket is one job's place in the queue, and then its cores.
type Ticket struct {
	pool    *Pool
	owner   string
	turn    int
	want    int
	cores   int // zero while waiting
	started chan struct{}
}

// Enqueue queues a job that can use up to want cores. The caller must release the ticket.
func (p *Pool) Enqueue(name string, want int) (*Ticket, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	o := cmp.Or(p.owners[name], &owner{})
	switch {
	case o.jobs >= MaxPerOwner:
		return nil, ErrGreedy
	case len(p.waiting) >= maxQueued:
		return nil, ErrFull
	}
	t := &Ticket{pool: p, owner: name, turn: max(o.nextTurn, p.turn), want: max(want, 1), started: make(chan struct{})}
	o.jobs, o.nextTurn, p.owners[name] = o.jobs+1, t.turn+1, o
	p.waiting = append(p.waiting, t)
	slices.SortStableFunc(p.waiting, func(a, b *Ticket) int { return a.turn - b.turn })
	p.startJobs()
	return t, nil
}

func (p *Pool) startJobs() {
	for p.free > 0 && len(p.waiting) > 0 {
		t := p.waiting[0]
		p.waiting = slices.Delete(p.waiting, 0, 1)
		t.cores = min(t.want, p.free)
		p.free, p.turn = p.free-t.cores, t.turn
		close(t.started)
	}
}

// Waiting returns the number of jobs in the queue.
func (p *Pool) Waiting() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return len(p.waiting)
}

// Place returns the job's place in the queue from 1, or 0 once it may run.
func (t *Ticket) Place() int {
	t.pool.mu.Lock()
	defer t.pool.mu.Unlock()
	return slices.Index(t.pool.waiting, t) + 1
}

// Wait returns the job's cores when its turn comes, or the context's error.
func (t *Ticket) Wait(ctx context.Context) (cores int, err error) {
	select {
	case <-t.started:
		return t.cores, nil
	case <-ctx.Done():
		return 0, ctx.Err()
	}
}

// Release gives up the job's place or its cores. Call it once.
func (t *Ticket) Release() {
	p := t.pool
	p.mu.Lock()
	defer p.mu.Unlock()
	p.waiting = slices.DeleteFunc(p.waiting, func(w *Ticket) bool { return w == t })
	p.free += t.cores
	p.owners[t.owner].jobs--
	if p.owners[t.owner].jobs == 0 {
		delete(p.owners, t.owner)
	}
	p.startJobs()
}
