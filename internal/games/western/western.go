// Package western is all that people see of the westerns: the slash command, its
// wording, the poster and the terminal subcommand. The films come from engine/western.
package western

import (
	"cmp"
	"context"
	"math/rand/v2"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/western"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/terminal"
)

// Family is what this folder adds to the bot.
var Family = chat.Family{
	Slash: func(k *chat.Kit) bot.Command { return slash{k}.westernCommand() },
	House: func(k *chat.Kit) bot.Command { return slash{k}.townCommand() },
	Terminal: &terminal.Command{
		Name: "western", Help: "Write a western film.",
		New: func() any { return new(westernCmd) },
	},
	Starts: []bot.Button{{Label: "Write a western", Action: bot.Do("western-new")}},
	Recap:  recap,
	Games:  []chat.Game{Live},
}

// slash answers the slash commands and their buttons.
type slash struct{ *chat.Kit }

// mostFilms is the most that one command can ask for.
const mostFilms = 3

func (s slash) westernCommand() bot.Command {
	return bot.Command{
		Name: "western", Description: "Write a western film, starring your friends", Handle: s.western,
		Options: append(castOptions(),
			bot.Option{Name: "style", Description: "A screenplay, a short classic, a bare outline, or live: with two votes (default: screenplay)", Choices: []bot.Choice{
				{Name: "screenplay", Value: string(western.Screenplay)}, {Name: "classic", Value: string(western.Classic)},
				{Name: "outline", Value: string(western.Outline)}, {Name: "live", Value: string(western.Live)},
			}},
			bot.Option{Name: "count", Description: "How many films (default: 1)", Kind: bot.IntOption, Min: 1, Max: mostFilms},
			bot.Option{Name: "seed", Description: "Repeat a film, from the seed under it and the same cast", Kind: bot.IntOption, Max: chat.LargestOption - mostFilms},
		),
		Actions: map[string]bot.Handler{
			"western-new": s.western, "western": s.anotherWestern, "film": s.turnToFilm, "script": s.westernScript, voteAction: s.vote,
		},
	}
}

func (s slash) western(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	members, err := castOf(r)
	if err != nil {
		return bot.Reply{}, err
	}
	b := bill{style: western.Style(cmp.Or(r.String("style"), string(western.Screenplay))), members: members}
	if b.style == western.Live && r.Int("count") > 1 {
		return bot.Reply{}, bot.Refuse("Live films come one at a time. Leave out `count`, and press Another at the end.")
	}
	if b.cast, err = s.actors(ctx, r, members); err != nil {
		return bot.Reply{}, err
	}
	return s.showNext(ctx, r, b, r.Int("count"), !r.Has("seed"))
}

func (s slash) anotherWestern(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	b, err := s.pressedBill(ctx, r)
	if err != nil {
		return bot.Reply{}, err
	}
	return s.showNext(ctx, r, b, int64(len(b.films)), true)
}

// showNext shows new films: the town's if it may and there is one, and otherwise the channel's.
func (s slash) showNext(ctx context.Context, r *bot.Request, b bill, count int64, inTown bool) (_ bot.Reply, err error) {
	b.films = make([]booking, min(max(count, 1), mostFilms))
	if inTown && r.Guild != "" && b.style != western.Outline {
		err = s.bookInTown(ctx, r, &b)
	} else {
		err = s.bookInChannel(ctx, r, &b)
	}
	if err == nil {
		err = s.saveBill(ctx, r, &b)
	}
	switch {
	case err != nil:
		return bot.Reply{}, err
	case b.style == western.Live:
		return s.openLive(ctx, r, b)
	}
	return s.billReply(ctx, r, b, 0)
}

// freshSeed is a random seed at the start of a series, where a film is cheapest to deal and none repeats for longest.
func freshSeed() uint64 { return rand.Uint64N(1e6) * 1000 }

// bookInChannel picks films that stand alone: the channel's next, or those from the seed that was asked for.
func (s slash) bookInChannel(ctx context.Context, r *bot.Request, b *bill) error {
	return s.Casino.ChangeNote(ctx, "western:"+string(r.Channel), func(old []byte) (_ []byte, err error) {
		var heard western.Memory
		s.LogFault(ctx, "starting a channel's westerns afresh", heard.UnmarshalBinary(old))
		for i := range b.films {
			seed := uint64(r.Int("seed")) + uint64(i)
			if r.Has("seed") {
				err = heard.Hear(seed, freshSeed())
			} else {
				seed, err = heard.Next(freshSeed())
			}
			if err != nil {
				return nil, err
			}
			b.films[i] = booking{Story: western.Story{Seed: seed}}
		}
		return heard.MarshalBinary()
	})
}

func (s slash) turnToFilm(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	b, err := s.pressedBill(ctx, r)
	if err != nil {
		return bot.Reply{}, err
	}
	reply, err := s.billReply(ctx, r, b, int(min(max(chat.NumberArg(r, 2), 0), int64(len(b.films)-1))))
	return chat.Updating(reply), err
}

func (s slash) westernScript(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	b, err := s.pressedBill(ctx, r)
	if err != nil {
		return bot.Reply{}, err
	}
	films, err := b.write()
	if err != nil {
		return bot.Reply{}, err
	}
	reply := chat.Private("Here is the script. Learn your lines.")
	reply.Files = []bot.File{scriptFile(films...)}
	return reply, nil
}
