// Package western is all that people see of the westerns: the slash command, its
// wording, the poster and the terminal subcommand. The films come from engine/western.
package western

import (
	"cmp"
	"context"
	"math/rand/v2"
	"strconv"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/western"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/terminal"
)

// Family is what this folder adds to the bot.
var Family = chat.Family{
	Slash: func(k *chat.Kit) bot.Command { return slash{k}.westernCommand() },
	Terminal: &terminal.Command{
		Name: "western", Help: "Write a western film.",
		New: func() any { return new(westernCmd) },
	},
	Help:   []string{"`/western` A film starring your friends."},
	Starts: []bot.Button{westernButton()},
}

// slash answers the slash commands and their buttons.
type slash struct{ *chat.Kit }

// mostFilms is the longest bill that one command can ask for.
const mostFilms = 3

func (s slash) westernCommand() bot.Command {
	return bot.Command{
		Name: "western", Description: "Write a western film, starring your friends", Handle: s.western,
		Options: append(castOptions(),
			bot.Option{Name: "style", Description: "A full screenplay, or an outline of one bare action a line (default: screenplay)", Choices: []bot.Choice{
				{Name: "screenplay", Value: string(western.Screenplay)}, {Name: "outline", Value: string(western.Outline)},
			}},
			bot.Option{Name: "count", Description: "How many films (default: 1)", Kind: bot.IntOption, Min: 1, Max: mostFilms},
			bot.Option{Name: "seed", Description: "Repeat a film, from the seed under it and the same cast", Kind: bot.IntOption, Max: chat.LargestOption - mostFilms},
		),
		Actions: map[string]bot.Handler{
			"western-new": s.western, "western": s.anotherWestern, "film": s.turnToFilm, "script": s.westernScript,
		},
	}
}

// westernButton writes a film with nobody cast.
func westernButton() bot.Button {
	return bot.Button{Label: "Write a western", Action: bot.Do("western-new")}
}

// A bill is the films of one message. Its buttons carry all of it but the
// cast, which is kept under castKey.
type bill struct {
	castKey string // empty if nobody is cast
	cast    []western.Actor
	style   western.Style
	seeds   []uint64
}

func (s slash) western(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	call, err := castCallOf(r)
	if err != nil {
		return bot.Reply{}, err
	}
	b := bill{style: western.Style(cmp.Or(r.String("style"), string(western.Screenplay)))}
	if b.cast, err = s.audition(ctx, r, call); err != nil {
		return bot.Reply{}, err
	}
	if b.castKey, err = s.keepCast(ctx, r, call); err != nil {
		return bot.Reply{}, err
	}
	return s.premiere(ctx, r, b, r.Int("count"))
}

func (s slash) anotherWestern(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	b, err := s.pressedBill(ctx, r)
	if err != nil {
		return bot.Reply{}, err
	}
	return s.premiere(ctx, r, b, int64(len(b.seeds)))
}

// premiere shows the channel's next films, or those from the seed that was asked for.
func (s slash) premiere(ctx context.Context, r *bot.Request, b bill, count int64) (bot.Reply, error) {
	b.seeds = make([]uint64, min(max(count, 1), mostFilms))
	err := s.Casino.ChangeNote(ctx, "western:"+string(r.Channel), func(old []byte) ([]byte, error) {
		var heard western.Memory
		s.LogFault(ctx, "starting a channel's westerns afresh", heard.UnmarshalBinary(old))
		for i := range b.seeds {
			var err error
			if r.Has("seed") {
				b.seeds[i] = uint64(r.Int("seed")) + uint64(i)
				err = heard.Hear(b.seeds[i])
			} else {
				b.seeds[i], err = heard.Next(rand.Uint64N(1e9))
			}
			if err != nil {
				return nil, err
			}
		}
		return heard.MarshalBinary()
	})
	if err != nil {
		return bot.Reply{}, err
	}
	return s.billReply(b, 0)
}

func (s slash) turnToFilm(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	b, err := s.pressedBill(ctx, r)
	if err != nil {
		return bot.Reply{}, err
	}
	reply, err := s.billReply(b, int(min(max(chat.NumberArg(r, 2), 0), int64(len(b.seeds)-1))))
	return chat.Updating(reply), err
}

func (s slash) westernScript(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	b, err := s.pressedBill(ctx, r)
	if err != nil {
		return bot.Reply{}, err
	}
	films, err := b.films()
	if err != nil {
		return bot.Reply{}, err
	}
	reply := chat.Aside("Here is the script. Learn your lines.")
	reply.Files = []bot.File{scriptFile(films)}
	return reply, nil
}

// action returns what a button of the bill carries: cast, style, page and seeds.
func (b bill) action(name string, page int) bot.Action {
	args := []string{b.castKey, string(b.style), chat.Arg(page)}
	for _, seed := range b.seeds {
		args = append(args, strconv.FormatUint(seed, 10))
	}
	return bot.Do(name, args...)
}

// pressedBill reads back what action wrote, and asks the cast again: someone
// may have opted out or changed pronouns since.
func (s slash) pressedBill(ctx context.Context, r *bot.Request) (bill, error) {
	const firstSeed = 3
	b := bill{castKey: r.Arg(0), style: western.Style(r.Arg(1))}
	for i := firstSeed; i < firstSeed+mostFilms && chat.NumberArg(r, i) >= 0; i++ {
		b.seeds = append(b.seeds, uint64(chat.NumberArg(r, i)))
	}
	if len(b.seeds) == 0 || b.style != western.Screenplay && b.style != western.Outline {
		return b, bot.Refuse("That reel has been lost. `/western` writes a new film.")
	}
	call, err := s.keptCast(ctx, b.castKey)
	if err != nil {
		return b, err
	}
	b.cast, err = s.audition(ctx, r, call)
	return b, err
}

func (b bill) films() ([]*western.Film, error) {
	films := make([]*western.Film, len(b.seeds))
	for i, seed := range b.seeds {
		var err error
		if films[i], err = western.Write(seed, b.cast, b.style); err != nil {
			return nil, err
		}
	}
	return films, nil
}
