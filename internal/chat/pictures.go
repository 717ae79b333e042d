package chat

import (
	"context"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/work"
)

// RenderSlots bounds how many pictures are drawn at once. Under load, more would only take
// memory, and keep the database's one writer waiting for a core. With nil, none is drawn.
type RenderSlots chan struct{}

// Illustrate puts a picture in a reply's first embed, which it adds if need be. If drawing
// fails the reply goes without, since its words carry the result.
func (v *Views) Illustrate(reply bot.Reply, name, alt string, draw func() ([]byte, error)) bot.Reply {
	if v.Slots == nil {
		return reply
	}
	v.Slots <- struct{}{}
	defer func() { <-v.Slots }()
	return v.withPicture(reply, name, alt, draw)
}

// IllustrateLarge is Illustrate for a picture that costs as much as twenty of the usual, and is drawn in its owner's
// turn in the pool. If that does not come at once, the reply goes without and its Then adds the picture. So it is
// for a handler's finished reply: not for a job's, nor for a match's view.
func (k *Kit) IllustrateLarge(ctx context.Context, owner string, reply bot.Reply, name, alt string, draw func() ([]byte, error)) bot.Reply {
	inTurn := func(ctx context.Context) (illustrated bot.Reply, err error) {
		err = k.Heavy(ctx, owner, 0, func(context.Context) error {
			illustrated = k.withPicture(reply, name, alt, draw)
			return nil
		})
		return illustrated, err
	}
	moment, stop := context.WithTimeout(ctx, k.ShortWait)
	defer stop()
	if illustrated, err := inTurn(moment); err == nil {
		return illustrated
	}
	plain := reply
	plain.Then = func(ctx context.Context, _ func(bot.Reply)) (bot.Reply, error) {
		illustrated, err := inTurn(ctx)
		illustrated.Silent = err != nil // the words have been said, and can do without
		return illustrated, nil
	}
	return plain
}

func (v *Views) withPicture(reply bot.Reply, name, alt string, draw func() ([]byte, error)) bot.Reply {
	data, err := func() (_ []byte, err error) {
		defer work.Recover(&err)
		return draw()
	}()
	if err != nil {
		v.Log.Error("cannot draw a picture", "picture", name, "error", err)
		return reply
	}
	reply = showing(reply, name)
	reply.Files = append(reply.Files, bot.File{Name: name, Alt: alt, Data: data})
	return reply
}

// KeepingPicture is [Views.Illustrate] for an edit of a message that has the picture already. Nothing is drawn or uploaded,
// and the embeds stay as they are: what changes must be in the text or the buttons.
func KeepingPicture(reply bot.Reply, name string) bot.Reply {
	reply.KeepFiles = true
	return showing(reply, name)
}

func showing(reply bot.Reply, name string) bot.Reply {
	if len(reply.Embeds) == 0 {
		reply.Embeds = []bot.Embed{{Colour: HouseColour}}
	}
	reply.Embeds[0].Image = name
	return reply
}

// Coloured sets the edge of a reply's first embed, if it has one.
func Coloured(reply bot.Reply, colour int) bot.Reply {
	if len(reply.Embeds) > 0 {
		reply.Embeds[0].Colour = colour
	}
	return reply
}
