package chat

import (
	"github.com/saloon/saloon/bot"
)

// RenderSlots bounds how many pictures are drawn at once. In a rush, more would only take
// memory, and keep the database's one writer waiting for a core.
type RenderSlots chan struct{}

// Illustrate puts a picture in a reply's first embed. If drawing fails the
// reply goes without, since its words carry the result.
func (k *Kit) Illustrate(reply bot.Reply, name, alt string, draw func() ([]byte, error)) bot.Reply {
	return k.drawAt(k.SmallSlots, reply, name, alt, draw)
}

// IllustrateLarge is Illustrate for a picture that costs as much as
// twenty of the usual. These queue apart, so that no bet waits behind them.
func (k *Kit) IllustrateLarge(reply bot.Reply, name, alt string, draw func() ([]byte, error)) bot.Reply {
	return k.drawAt(k.LargeSlots, reply, name, alt, draw)
}

func (k *Kit) drawAt(slots RenderSlots, reply bot.Reply, name, alt string, draw func() ([]byte, error)) (illustrated bot.Reply) {
	defer func() {
		if cause := recover(); cause != nil {
			k.Log.Error("drawing a picture panicked", "picture", name, "cause", cause)
			illustrated = reply
		}
	}()
	slots <- struct{}{}
	defer func() { <-slots }()
	data, err := draw()
	if err != nil {
		k.Log.Error("cannot draw a picture", "picture", name, "error", err)
		return reply
	}
	reply.Embeds[0].Image = name
	reply.Files = append(reply.Files, bot.File{Name: name, Alt: alt, Data: data})
	return reply
}
