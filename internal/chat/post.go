package chat

import (
	"context"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
)

// A PostKind words the posts of one kind, which [casino.Tx.Owe] stores.
type PostKind struct {
	// Words makes the message, at each try. A Silent one says that there is nothing to tell after all.
	Words func(context.Context, *Kit, casino.Post) (bot.Reply, error)
	// Done, if set, is told whether Discord took the post, when it is no longer owed. It may be told twice.
	Done func(ctx context.Context, k *Kit, p casino.Post, sent bool) error
}

// PostKind finds a kind of post, among the kit's own and its families'.
func (k *Kit) PostKind(name string) (PostKind, bool) {
	for _, f := range k.Families {
		if kind, ok := f.Posts[name]; ok {
			return kind, true
		}
	}
	kind, ok := k.Posts[name]
	return kind, ok
}
