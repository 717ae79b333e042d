package chat

import (
	"slices"
	"sync"

	"github.com/saloon/saloon/internal/casino"
)

// A Batch gathers items for a loop that deals with many in one transaction. It takes none unless it is open.
type Batch[T any] struct {
	mu    sync.Mutex
	open  bool
	items []T
}

// Open says that a loop will drain the batch.
func (b *Batch[T]) Open() { b.setOpen(true) }

// Close says that the loop is ending.
func (b *Batch[T]) Close() { b.setOpen(false) }

func (b *Batch[T]) setOpen(open bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.open = open
}

// Add reports whether the batch has taken the item.
func (b *Batch[T]) Add(item T) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.open {
		b.items = append(b.items, item)
	}
	return b.open
}

// Take removes the first item that is wanted.
func (b *Batch[T]) Take(wanted func(T) bool) (item T, ok bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	i := slices.IndexFunc(b.items, wanted)
	if i < 0 {
		return item, false
	}
	item = b.items[i]
	b.items = slices.Delete(b.items, i, i+1)
	return item, true
}

// Drain removes every item.
func (b *Batch[T]) Drain() []T {
	b.mu.Lock()
	defer b.mu.Unlock()
	items := b.items
	b.items = nil
	return items
}

// A Visit is a request that has been answered, whose token can take a private note to its player.
type Visit struct {
	Player casino.Player
	Token  string
}
