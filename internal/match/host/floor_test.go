package host_test

import (
	"context"
	"errors"
	"log/slog"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/commands"
	"github.com/saloon/saloon/engine/fair"
	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/bank/banktest"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/chat/chattest"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/match/host"
	"github.com/saloon/saloon/internal/typed"
)

// A floor is a database, a clock and some messages, which any number of processes can share. It has no Discord.
type floor struct {
	t       *testing.T
	url     string
	source  func(fair.Secret, string) casino.Source
	extra   []chat.Game
	elapsed atomic.Int64
	moves   atomic.Int64

	mu sync.Mutex
	// messages are by the token of the request that made each, and edits counts those by the clock.
	messages map[string]bot.Reply
	edits    int
	// posts counts the tries at a new message, which all fail.
	posts int
	// editError, if set, fails every edit.
	editError error
}

func newFloor(t *testing.T) *floor {
	return &floor{t: t, url: banktest.URL(t), messages: map[string]bot.Reply{}}
}

// A process is one bot's share of a floor.
type process struct {
	*floor
	host.Host
	runner match.Runner
	books  *bank.Bank
	casino *casino.Casino
	kit    *chat.Kit
	clock  *host.Clock
}

func (f *floor) start() *process {
	p := &process{floor: f, books: banktest.Open(f.t, f.url)}
	p.casino = casino.New(p.books, casino.Options{Now: f.now, Source: f.source})
	log := slog.New(slog.NewTextHandler(f.t.Output(), nil))
	p.kit = chat.NewKit(p.casino, log, append(commands.Families(), family, chat.Family{Games: f.extra}))
	p.kit.Slots = nil
	p.kit.Connect(f)
	p.Host, p.runner = host.In(p.kit), match.In(p.kit)
	p.clock = p.NewClock()
	return p
}

func (f *floor) now() time.Time       { return time.Unix(1.8e9, f.elapsed.Load()) }
func (f *floor) skip(d time.Duration) { f.elapsed.Add(int64(d)) }

func (f *floor) Edit(ctx context.Context, ref bot.MessageRef, reply bot.Reply) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.edits++
	if f.editError == nil {
		f.messages[ref.Token] = reply
	}
	return f.editError
}

func (f *floor) Post(context.Context, bot.MessageRef, bot.Reply) (bot.MessageRef, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.posts++
	return bot.MessageRef{}, bot.ErrUnreachable
}

func (f *floor) Dismiss(context.Context, bot.MessageRef) error { return nil }

func (f *floor) Check(context.Context, bot.MessageRef) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.editError
}

func (f *floor) message(token string) bot.Reply {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.messages[token]
}

// request is a new interaction of a person's, on the message with this token.
func (f *floor) request(name, token string, args ...string) *bot.Request {
	return &bot.Request{
		ID: bot.InteractionID(strconv.FormatInt(f.moves.Add(1), 10)), Guild: "g", User: bot.User{ID: bot.UserID(name), Name: name},
		Args: args, Origin: bot.MessageRef{Token: token},
	}
}

func (f *floor) caller(name string) casino.Caller { return chat.CallerOf(f.request(name, "")) }

// deliver lands the answer to a request on its message.
func (f *floor) deliver(r *bot.Request, reply bot.Reply) {
	if !reply.Silent && !reply.Private {
		f.mu.Lock()
		f.messages[r.Origin.Token] = reply
		f.mu.Unlock()
	}
	if reply.Sent != nil {
		reply.Sent(f.t.Context(), r.Origin, nil)
	}
	if reply.Private && reply.Then != nil { // it draws the match's own message
		sure(reply.Then(f.t.Context(), nil))(f.t)
	}
}

func (p *process) game(name string) match.Playable { return chattest.Game(p.t, p.kit, name) }

// open opens a game in the message with this token, and returns its round.
func (p *process) open(name, token, game string, ante int64) (casino.RoundID, error) {
	r := p.request(name, token)
	reply, err := p.Open(p.t.Context(), r, p.game(game), match.Opening{Amount: new(typed.Exactly(ante))})
	if err != nil {
		return 0, err
	}
	p.deliver(r, reply)
	return roundOf(reply), nil
}

// roundOf returns the round of a match's message.
func roundOf(reply bot.Reply) casino.RoundID {
	action := bot.Action{}
	if reply.Select != nil {
		action = reply.Select.Action
	} else if len(reply.Buttons) > 0 {
		action = reply.Buttons[0][0].Action
	}
	return chat.RoundArg(&bot.Request{Args: action.Args})
}

// play begins a game for one, and returns its round.
func (p *process) play(r *bot.Request, game string, o match.Opening) (casino.RoundID, error) {
	reply, err := p.Open(p.t.Context(), r, p.game(game), o)
	if err != nil {
		return 0, err
	}
	p.deliver(r, reply)
	return roundOf(reply), nil
}

// moveAlone makes a move in a game for one that has a single step.
func (p *process) moveAlone(r *bot.Request, id casino.RoundID, move string) error {
	r.Args = []string{chat.Arg(id), "0", move}
	reply, err := p.Actions()[match.MoveAction](p.t.Context(), r)
	if err == nil {
		p.deliver(r, reply)
	}
	return err
}

func (p *process) Join(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	return p.Actions()[match.JoinAction](ctx, r)
}

func (p *process) Leave(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	return p.Actions()["match-leave"](ctx, r)
}

func (p *process) Start(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	return p.Actions()["match-start"](ctx, r)
}

// press runs a handler for a button of a round, and delivers its answer.
func (p *process) press(handle bot.Handler, name, token string, id casino.RoundID) error {
	r := p.request(name, token, chat.Arg(id))
	reply, err := handle(p.t.Context(), r)
	if err != nil {
		return err
	}
	p.deliver(r, reply)
	if reply.FollowUp != nil { // the press was refused, and used to redraw the message
		return bot.Refuse(reply.FollowUp.Text)
	}
	return nil
}

// betting is the handler that joins a table with a bet.
func (p *process) betting(chips int64, target int) bot.Handler {
	return func(ctx context.Context, r *bot.Request) (bot.Reply, error) {
		return p.Seating(ctx, r, func(m *match.Match) error {
			if m.Round.Game != "table" {
				return match.ErrUnknownRound
			}
			return m.Sit(casino.InteractionID(r.ID), typed.Exactly(chips), target)
		})
	}
}

func (p *process) tick() int { return sure(p.clock.Tick(p.t.Context()))(p.t) }

func (p *process) round(id casino.RoundID) *casino.Round {
	return sure(p.casino.Rounds(p.t.Context(), id))(p.t)[0]
}

func refused(err error) bool {
	_, byRules := errors.AsType[casino.Refusal](err)
	_, inWords := errors.AsType[bot.Refusal](err)
	return byRules || inWords
}

// sure returns a result, or ends the test: sure(f())(t).
func sure[T any](result T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return result
	}
}

// guessing returns the action of a guess's menu, with a face in place of the choice.
func guessing(m bot.Reply, face int) bot.Action {
	menu := m.Select.Action
	return bot.Do(menu.Name, menu.Args[0], menu.Args[1], strconv.Itoa(face))
}
