package work

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"testing"
)

func enqueue(t *testing.T, p *Pool, owner string, want int) *Ticket {
	t.Helper()
	ticket, err := p.Enqueue(owner, want)
	if err != nil {
		t.Fatal(err)
	}
	return ticket
}

func TestOwnersTakeTurns(t *testing.T) {
	t.Parallel()
	p := NewPool(1)
	var tickets []*Ticket
	for _, owner := range "aaaabbc" {
		tickets = append(tickets, enqueue(t, p, string(owner), 1))
	}
	order := ""
	for len(tickets) > 0 {
		i := slices.IndexFunc(tickets, func(t *Ticket) bool { return t.Place() == 0 })
		if p.Waiting() != len(tickets)-1 {
			t.Fatalf("%d of %d jobs wait for one core", p.Waiting(), len(tickets))
		}
		order += tickets[i].owner
		tickets[i].Release()
		tickets = slices.Delete(tickets, i, i+1)
	}
	if order != "abcabaa" || len(p.owners) != 0 {
		t.Errorf("order %q, with %d owners remembered", order, len(p.owners))
	}
}

func TestJobsGetTheCoresThatAreFree(t *testing.T) {
	t.Parallel()
	p := NewPool(3)
	one, many, late := enqueue(t, p, "a", 1), enqueue(t, p, "b", 99), enqueue(t, p, "c", 99)
	if cores, err := many.Wait(t.Context()); cores != 2 || err != nil || late.Place() != 1 {
		t.Errorf("the second job got %d cores, %v, and the third is at place %d", cores, err, late.Place())
	}
	one.Release()
	if cores, err := late.Wait(t.Context()); cores != 1 || err != nil {
		t.Errorf("the third job got %d cores, %v", cores, err)
	}
}

func TestGivingUpFreesThePlaceAndNoCore(t *testing.T) {
	t.Parallel()
	p := NewPool(1)
	enqueue(t, p, "a", 1)
	second, third := enqueue(t, p, "b", 1), enqueue(t, p, "c", 1)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := second.Wait(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("Wait = %v", err)
	}
	second.Release()
	if third.Place() != 1 {
		t.Errorf("the third job is at place %d", third.Place())
	}
}

func TestQueuesAreBounded(t *testing.T) {
	t.Parallel()
	p := NewPool(1)
	for range MaxPerOwner {
		enqueue(t, p, "a", 1)
	}
	if _, err := p.Enqueue("a", 1); !errors.Is(err, ErrGreedy) {
		t.Errorf("one owner's extra job: %v", err)
	}
	for i := 0; p.Waiting() < maxQueued; i++ {
		enqueue(t, p, strconv.Itoa(i), 1)
	}
	if _, err := p.Enqueue("z", 1); !errors.Is(err, ErrFull) {
		t.Errorf("a job beyond the queue: %v", err)
	}
}
