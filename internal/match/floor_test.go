package match_test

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
	// editError, if set, fails every edit.
	editError error
}

func newFloor(t *testing.T) *floor {
	return &floor{t: t, url: banktest.URL(t), messages: map[string]bot.Reply{}}
}

// A process is one bot's share of a floor.
type process struct {
	*floor
	match.Runner
	books  *bank.Bank
	casino *casino.Casino
	kit    *chat.Kit
	clock  *match.Clock
}

func (f *floor) start() *process {
	p := &process{floor: f, books: banktest.Open(f.t, f.url)}
	p.casino = casino.New(p.books, casino.Options{Now: f.now, Source: f.source})
	log := slog.New(slog.NewTextHandler(f.t.Output(), nil))
	p.kit = chat.NewKit(p.casino, log, append(commands.Families(), family, chat.Family{Games: f.extra}))
	p.kit.Slots = nil
	p.kit.SetEditor(f)
	p.Runner = match.In(p.kit)
	p.clock = p.NewClock()
	return p
}

func (f *floor) now() time.Time       { return time.Unix(1.8e9, f.elapsed.Load()) }
func (f *floor) skip(d time.Duration) { f.elapsed.Add(int64(d)) }

func (f *floor) Edit(_ context.Context, ref bot.MessageRef, reply bot.Reply) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.edits++; f.editError == nil {
		f.messages[ref.Token] = reply
	}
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
	id, err := strconv.ParseInt(reply.Buttons[0][0].Action.Args[0], 10, 64)
	return casino.RoundID(id), err
}

// press runs a handler for a button of a round, and delivers its answer.
func (p *process) press(handle bot.Handler, name, token string, id casino.RoundID) error {
	r := p.request(name, token, chat.Arg(id))
	reply, err := handle(p.t.Context(), r)
	if err != nil {
		return err
	}
	if p.deliver(r, reply); reply.FollowUp != nil { // the press was refused, and used to redraw the message
		return bot.Refuse(reply.FollowUp.Text)
	}
	return nil
}

// betting is the handler that joins a table with a bet.
func (p *process) betting(chips int64, target int) bot.Handler {
	return func(ctx context.Context, r *bot.Request) (bot.Reply, error) {
		return p.JoinWith(ctx, r, chat.RoundArg(r), p.game("table"), typed.Exactly(chips), target)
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
