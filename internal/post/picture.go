package post

import (
	"context"
	"fmt"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/match"
)

// pictureCost is about how long the costliest picture of an end takes to draw.
const pictureCost = time.Second

// endPictures holds the latest costly pictures. An end is drawn again whenever an earlier edit may
// have landed on top of it, and must then neither lose its picture nor pay for it twice.
var endPictures, _ = lru.New[string, []byte](64) // only a size under 1 is an error

// pictureKey has the players' names, so that one who is forgotten is in no picture that is sent again.
func pictureKey(d Drawing) string { return fmt.Sprint(d.Table.Seal, d.Table.Names()) }

// view returns the match's message, and any picture that has yet to be drawn and added to it.
func (r Redrawer) view(d Drawing) (reply bot.Reply, later match.Picture) {
	if d.Table.Phase == match.Over {
		d.Table.Later = &later
	}
	reply = r.View(d.Snapshot)
	reply.Private = d.private
	if later.Draw == nil {
		return reply, later
	}
	if data, drawn := endPictures.Get(pictureKey(d)); drawn {
		return r.Illustrate(reply, later.Name, later.Alt, func() ([]byte, error) { return data, nil }), match.Picture{}
	}
	return reply, later
}

// illustrate edits a costly picture into an end that has been shown. If the pool is too busy, the end goes without.
func (r Redrawer) illustrate(ctx context.Context, d Drawing, picture match.Picture) {
	if picture.Draw == nil || d.to.Gone {
		return
	}
	var view bot.Reply
	err := r.Heavy(ctx, string(d.Table.Players[0].User), pictureCost, func(context.Context) error {
		if !endPictures.Contains(pictureKey(d)) {
			data, err := picture.Draw()
			if err != nil {
				return err
			}
			endPictures.Add(pictureKey(d), data)
		}
		view, _ = r.view(d)
		return nil
	})
	if err == nil {
		err = r.Edit(ctx, d.to.ref(), view)
	}
	if err != nil && ctx.Err() == nil {
		r.Log.Warn("a result goes without its picture", "picture", picture.Name, "error", err)
	}
}
