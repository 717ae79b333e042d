// Package western is all that people see of the westerns: the slash command, its
// wording, the poster and the terminal subcommand. The films come from engine/western.
package western

import (
	"cmp"
	"context"
	"math/rand/v2"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/western"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/match/host"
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
	Rules:  "Name friends with `cast`, or give them parts: `/western hero:@ann villain:@bob`. `style` has other tellings, and two games.",
	Starts: []bot.Button{{Label: "Write a western", Action: bot.Do("western-new")}},
	Recap:  recap,
	Games:  []chat.Game{Live, Writers},
}

// slash answers the slash commands and their buttons.
type slash struct{ *chat.Kit }

// mostFilms is the most that one command can ask for.
const mostFilms = 3

func (s slash) westernCommand() bot.Command {
	western.Load() // now, since films are booked while the database's writer waits
	return bot.Command{
		Name: "western", Description: "Write a western film, starring your friends", Handle: s.western,
		Options: append(castOptions(),
			bot.Option{Name: "style", Description: "Screenplay (the default), short classic, bare outline, live with votes, or writers: you write it", Choices: []bot.Choice{
				{Name: "screenplay", Value: string(western.Screenplay)}, {Name: "classic", Value: string(western.Classic)},
				{Name: "outline", Value: string(western.Outline)}, {Name: "live", Value: string(western.Live)},
				{Name: "writers", Value: writersStyle},
			}},
			bot.Option{Name: "count", Description: "How many films (default: 1)", Kind: bot.IntOption, Min: 1, Max: mostFilms},
			bot.Option{Name: "seed", Description: "Repeat a film that has a seed under it, given the same cast and style", Kind: bot.IntOption, Max: chat.LargestOption - mostFilms},
		),
		Actions: map[string]bot.Handler{
			"western-new": s.western, "western": s.pressed(s.showNext), "film": s.pressed(s.turnToFilm), "script": s.pressed(sendScript),
			voteAction: s.vote, soFarAction: s.soFar, writeAction: s.write, askStrikeAction: s.askStrike, strikeAction: s.strike, scriptAction: s.writersScript,
		},
	}
}

func (s slash) western(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	members, err := castOf(r)
	if err != nil {
		return bot.Reply{}, err
	}
	b := bill{style: western.Style(cmp.Or(r.String("style"), string(western.Screenplay))), members: members}
	switch {
	case b.style == writersStyle && (len(members) > 0 || r.Has("seed") || r.Int("count") > 1):
		return bot.Reply{}, bot.Refuse("The writers' game is one new film, starring whoever joins. Type `/western style:writers` with no other option.")
	case b.style == writersStyle:
		return host.In(s.Kit).Open(ctx, r, Writers, match.Opening{})
	case b.style == western.Live && r.Int("count") > 1:
		return bot.Reply{}, bot.Refuse("Live films come one at a time. Leave out `count`, and press **Another** at the end.")
	}
	b.cast, err = s.actors(ctx, r, members)
	if err != nil {
		return bot.Reply{}, err
	}
	b.films = make([]booking, min(max(r.Int("count"), 1), mostFilms))
	return s.showNext(ctx, r, b)
}

// pressed makes a handler for a button of a bill.
func (s slash) pressed(handle func(context.Context, *bot.Request, bill) (bot.Reply, error)) bot.Handler {
	return func(ctx context.Context, r *bot.Request) (bot.Reply, error) {
		b, err := s.pressedBill(ctx, r)
		if err != nil {
			return bot.Reply{}, err
		}
		return handle(ctx, r, b)
	}
}

// showNext shows as many new films as a bill has.
func (s slash) showNext(ctx context.Context, r *bot.Request, asked bill) (bot.Reply, error) {
	if asked.style == western.Live {
		return s.openLive(ctx, r, asked)
	}
	var b bill
	err := s.Casino.ChangeNotes(ctx, chat.CallerOf(r), func(tx *casino.Tx) (err error) {
		b, err = s.book(ctx, tx, r, asked)
		return err
	})
	if err != nil {
		return bot.Reply{}, err
	}
	return s.billReply(ctx, r, b, 0)
}

// book returns a bill with new films, and stores it. They are the town's if they may be, and otherwise the channel's.
func (s slash) book(ctx context.Context, tx *casino.Tx, r *bot.Request, b bill) (_ bill, err error) {
	b.films = make([]booking, len(b.films))
	if r.Guild != "" && !r.Has("seed") && b.style != western.Outline {
		err = bookInTown(tx, b)
	} else {
		err = s.bookInChannel(ctx, tx, r, b)
	}
	if err == nil {
		err = b.save(tx, r)
	}
	return b, err
}

// freshSeed is a random seed at the start of a series, where a film is cheapest to deal and none repeats for longest.
func freshSeed() uint64 { return rand.Uint64N(1e6) * 1000 }

// bookInChannel picks films that stand alone: the channel's next, or those from the seed that was asked for.
func (s slash) bookInChannel(ctx context.Context, tx *casino.Tx, r *bot.Request, b bill) error {
	return tx.ChangeNote("western:"+string(r.Channel), func(old []byte) ([]byte, error) {
		var heard western.Memory
		s.LogFault(ctx, "starting a channel's westerns afresh", heard.UnmarshalBinary(old))
		for i := range b.films {
			seed := uint64(r.Int("seed")) + uint64(i)
			if r.Has("seed") {
				heard.Hear(seed, freshSeed())
			} else {
				seed = heard.Next(freshSeed())
			}
			b.films[i] = booking{Story: western.Story{Seed: seed}}
		}
		return heard.MarshalBinary()
	})
}

func (s slash) turnToFilm(ctx context.Context, r *bot.Request, b bill) (bot.Reply, error) {
	reply, err := s.billReply(ctx, r, b, int(min(max(chat.NumberArg(r, 2), 0), int64(len(b.films)-1))))
	return chat.Updating(reply), err
}

func sendScript(_ context.Context, _ *bot.Request, b bill) (bot.Reply, error) {
	films, err := b.write()
	if err != nil {
		return bot.Reply{}, err
	}
	reply := chat.Private("Here is the script. Learn your lines.")
	reply.Files = []bot.File{scriptFile(films...)}
	return reply, nil
}
