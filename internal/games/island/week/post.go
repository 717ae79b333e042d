package week

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/league"
	"github.com/saloon/saloon/internal/match"
)

const dawnPost = "island-dawn"

// dawnFacts are what a dawn's post stores.
type dawnFacts struct {
	Round casino.RoundID `json:"round"`
	Dawns int            `json:"dawns"`
}

// Posts are the kinds of message that an island owes a channel.
func (is *Islands) Posts() map[string]chat.PostKind {
	return map[string]chat.PostKind{dawnPost: {Words: is.wordDawnPost}}
}

// oweDawnPost tells the server's channel of a dawn at which seeds landed, and of the last.
func oweDawnPost(m *match.Match, planted bool) error {
	cal, err := league.CalendarOf(m.Tx.House)
	if err != nil || cal.Channel == "" || !planted && m.Open() {
		return err
	}
	life := 24 * time.Hour
	if !m.Open() {
		life *= 7
	}
	facts, err := json.Marshal(dawnFacts{m.Round.ID, m.Step()})
	m.Tx.Owe(casino.Post{
		Name: fmt.Sprintf("%s:%.16s:%d", dawnPost, m.Round.Seal, m.Step()), Kind: dawnPost, Facts: string(facts),
		Channel: cal.Channel, ExpiresAt: m.Tx.Now().Add(life),
	})
	return err
}

// pictureCost bounds the time of a map or a time-lapse.
const pictureCost = time.Second

func (is *Islands) wordDawnPost(ctx context.Context, k *chat.Kit, p casino.Post) (reply bot.Reply, _ error) {
	var facts dawnFacts
	if err := json.Unmarshal([]byte(p.Facts), &facts); err != nil {
		return bot.Reply{}, err
	}
	cal, err := league.In(k.Casino).Calendar(ctx, p.Guild)
	if err != nil || cal.Channel != p.Channel {
		return bot.Reply{Silent: true}, err
	}
	today, err := is.runner.Look(ctx, k, casino.Player{Guild: p.Guild})
	if err != nil {
		return bot.Reply{}, err
	}
	m, err := is.load(ctx, k, p.Guild, facts.Round, facts.Dawns)
	if errors.Is(err, match.ErrUnknownRound) { // it has been called off
		return bot.Reply{Silent: true}, nil
	}
	if err != nil {
		return bot.Reply{}, err
	}
	s, err := sceneOf(ctx, k, p.Guild, m, -1)
	if err != nil {
		return bot.Reply{}, err
	}
	err = k.Heavy(ctx, string(p.Guild), pictureCost, func(context.Context) error {
		if s.over() {
			draw, _ := is.film(s)
			reply = k.Illustrate(s.result(facts.Round), filmName, s.alt(filmAlt), draw)
			return nil
		}
		reply = s.news(today.Dawn)
		if today.Seal != m.seal || today.Step != m.dawns() {
			reply.Text = chat.Lines(s.dawnLines(), "This news is late: **Plant** shows the island as it is now.")
		}
		reply = k.Illustrate(reply, mapName, s.alt(mapAlt), s.drawMap)
		return nil
	})
	return reply, err
}
