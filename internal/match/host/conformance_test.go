package host_test

import (
	"bytes"
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"
	"testing/cryptotest"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/commands"
	"github.com/saloon/saloon/internal/bank/banktest"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/match/daily"
	"github.com/saloon/saloon/internal/match/host"
	"github.com/saloon/saloon/internal/match/matchtest"
	"github.com/saloon/saloon/internal/typed"
)

var conformingSeed = flag.Uint64("seed", 0, "another seed for TestEveryGameConforms")

// Every listed game is played by pressing at random whatever its views offer. A new game needs nothing added here.
func TestEveryGameConforms(t *testing.T) {
	for _, family := range commands.Families() {
		for _, listed := range family.Games {
			game := listed.(match.Playable)
			about := game.Info()
			for _, people := range slices.Compact([]int{1, min(2, about.Seats.Max), min(4, about.Seats.Max), min(6, about.Seats.Max)}) {
				if people < about.Seats.Min && !game.HasRegulars() {
					continue
				}
				t.Run(fmt.Sprint(about.Name, " for ", people), func(t *testing.T) {
					seed := *conformingSeed + uint64(people)
					t.Log("seed", seed)
					cryptotest.SetGlobalRandom(t, seed) // it makes the round's secret, and rules out parallel tests
					r := &randomPlay{process: newFloor(t).start(), random: rand.New(rand.NewPCG(seed, 0)), about: about}
					if about.Daily {
						r.playDays(people)
					} else {
						r.begin(people)
						r.playToTheEnd()
					}
					r.checkEnd()
				})
			}
		}
	}
}

// A randomPlay is one match, whose players are named after their seats.
type randomPlay struct {
	*process
	random *rand.Rand
	about  *match.About
	id     casino.RoundID
	people int
	// awaited are the seats that have been waited for in this step.
	step    int
	awaited []int
}

const conformingStake = 200

// nameOf is as long as a name on Discord can be.
func nameOf(seat int) string {
	return []string{"Annabelle", "Balthazar", "Cassandra", "Desdemona", "Elisabeth", "Ferdinand"}[seat] + " Montgomery-Fitzgerald"
}

func (r *randomPlay) begin(people int) {
	var opening match.Opening
	if r.about.Stakes != match.NoStakes {
		opening.Amount = new(typed.Exactly(conformingStake))
	}
	sure(r.play(r.request(nameOf(0), "m"), r.about.Name, opening))(r.t)
	r.id, r.people = 1, people
	if r.about.ForOne() || r.look().Table.Phase != match.Seating {
		return
	}
	for seat := range people {
		switch {
		case r.about.Stakes == match.Bets:
			sure(0, r.press(r.betting(conformingStake, 20), nameOf(seat), "m", r.id))(r.t)
		case seat > 0:
			sure(0, r.press(r.Join, nameOf(seat), "m", r.id))(r.t)
		}
	}
	sure(0, r.press(r.Start, nameOf(0), "m", r.id))(r.t)
}

func (r *randomPlay) look() (s match.Snapshot) {
	sure(0, r.Look(r.t.Context(), r.request(nameOf(0), "m"), r.id, func(m *match.Match) (err error) {
		s, err = m.Snapshot()
		return err
	}))(r.t)
	return s
}

func (r *randomPlay) playToTheEnd() {
	const mostPresses = 3000
	for range mostPresses {
		s := r.look()
		r.checkJSON(s.State)
		r.checkHeight(s)
		if s.Table.Phase != match.Playing {
			return
		}
		status := s.State.Status()
		if status.Step != r.step {
			r.step, r.awaited = status.Step, nil
		}
		r.awaited = append(r.awaited, status.Waiting...)
		seat := r.random.IntN(min(r.people, len(s.Table.Players)))
		if len(status.Waiting) > 0 {
			seat = status.Waiting[r.random.IntN(len(status.Waiting))]
		}
		moves := r.movesOf(s, seat)
		if len(moves) == 0 || status.Timer > 0 && r.random.IntN(8) == 0 {
			r.skip(s.Table.Deadline.Sub(r.now()))
			r.tick()
			continue
		}
		move := moves[r.random.IntN(len(moves))]
		if len(status.Waiting) > 0 && move.Args[1] != chat.Arg(match.AnyStep) {
			r.checkOutOfTurn(move)
		}
		r.make(move, nameOf(seat))
	}
	r.t.Fatalf("it has not ended after %d presses", mostPresses)
}

// playDays plays a daily game, whose moves are on no view of its match. Each day, each player tries a digit.
func (r *randomPlay) playDays(people int) {
	const mostDays = 100
	days := &daily.Runner{Game: r.game(r.about.Name), Dawned: func(*match.Match, casino.Day, bool) error { return nil }}
	r.id = 1
	for day := range mostDays {
		for seat := range people {
			who := chat.CallerOf(r.request(nameOf(seat), "m"))
			today := sure(days.Look(r.t.Context(), r.kit, who.Player))(r.t)
			if today.Finished != 0 {
				return
			}
			move := ""
			if day > 0 {
				state, digit := r.look().State, fmt.Sprint(r.random.IntN(10))
				r.checkJSON(state)
				if _, err := state.Move(seat, digit); err == nil {
					move = digit
				}
			}
			sure(days.Move(r.t.Context(), r.kit, who, today, "", move))(r.t)
		}
		r.skip(24 * time.Hour)
	}
	r.t.Fatalf("it has not ended after %d days", mostDays)
}

// movesOf lists the moves and forms that the channel's view, and a seat's own, offer.
func (r *randomPlay) movesOf(s match.Snapshot, seat int) (moves []bot.Action) {
	views := []bot.Reply{host.View(s)}
	if !r.about.ForOne() {
		views = append(views, s.For(seat))
	}
	for _, view := range views {
		for _, b := range slices.Concat(view.Buttons...) {
			if !b.Disabled && (b.Action.Name == match.MoveAction || b.Action.Name == match.FormAction) {
				moves = append(moves, b.Action)
			}
		}
		if menu := view.Select; menu != nil && menu.Action.Name == match.MoveAction {
			for _, choice := range menu.Choices {
				moves = append(moves, bot.Do(match.MoveAction, menu.Action.Args[0], menu.Action.Args[1], choice.Value, menu.Action.Args[3]))
			}
		}
	}
	return moves
}

// make presses a button, and fills in any form that it opens. Either may be refused, but neither may fail.
func (r *randomPlay) make(move bot.Action, name string) {
	req := r.request(name, "m", move.Args...)
	reply, err := r.Actions()[move.Name](r.t.Context(), req)
	if form := reply.Modal; form != nil && r.Actions()[form.Action.Name] != nil {
		fields := map[string]string{}
		for _, input := range form.Inputs {
			fields[input.Name] = []string{"", "40", "a line of @everyone's"}[r.random.IntN(3)]
		}
		req = r.request(name, "m").AsCommand(fields)
		req.Args = form.Action.Args
		reply, err = r.Actions()[form.Action.Name](r.t.Context(), req)
	}
	if err != nil && !refused(err) {
		r.t.Fatalf("%s pressed %v: %v", name, move, err)
	}
	r.deliver(req, reply)
}

func (r *randomPlay) checkJSON(state match.State) {
	stored := sure(state.MarshalJSON())(r.t)
	resumed := sure(r.game(r.about.Name).Resume(stored))(r.t)
	if again := sure(resumed.MarshalJSON())(r.t); !bytes.Equal(again, stored) {
		r.t.Fatalf("the state\n%s\nis read back as\n%s", stored, again)
	}
	if diff := cmp.Diff(state.Status(), resumed.Status()); diff != "" {
		r.t.Fatalf("the status changes when the state is stored:\n%s", diff)
	}
}

// trophyLine comes once in a player's life, and is worth scrolling for.
var trophyLine = regexp.MustCompile(`(?m)^🏆.*\n`)

// checkHeight holds the channel's view, with its picture, to one screen of a phone, or in a night or among several to three lines more.
func (r *randomPlay) checkHeight(s match.Snapshot) {
	if r.about.Name == "western" { // a live film is read from the top, and its own tests bound each act
		return
	}
	var later match.Picture
	drawing := *s.Table.Views
	drawing.Slots = make(chat.RenderSlots, 1)
	s.Table.Views, s.Table.Later = &drawing, &later
	view := host.View(s)
	if later.Draw != nil {
		view = drawing.Illustrate(view, later.Name, later.Alt, later.Draw)
	}
	view.Text = trophyLine.ReplaceAllString(view.Text, "")
	room := matchtest.ScreenHeight
	if r.people > 2 || r.about.Name == "night" { // play at random has the timer or Stand up add a note to most seats
		room += 72
	}
	if over := matchtest.Height(view) - room; over > 0 {
		r.t.Errorf("%d pixels too tall for a phone:\n%s\n%+v", over, view.Text, view.Embeds)
	}
}

// checkOutOfTurn has a move made by a bystander, and by each player whom this step has not waited for.
func (r *randomPlay) checkOutOfTurn(move bot.Action) {
	var names []string
	if r.about.Seats.WalkIns == 0 {
		names = append(names, "bystander")
	}
	for seat := range r.people {
		if !slices.Contains(r.awaited, seat) {
			names = append(names, nameOf(seat))
		}
	}
	before := r.round(r.id).State
	for _, name := range names {
		r.make(move, name)
		if after := r.round(r.id).State; after != before {
			r.t.Fatalf("%s pressed %v out of turn, and\n%s\nbecame\n%s", name, move, before, after)
		}
	}
}

func (r *randomPlay) checkEnd() {
	s := r.look()
	if s.Table.Phase != match.Over {
		r.t.Fatalf("it ended in phase %d", s.Table.Phase)
	}
	var paid int64
	for _, p := range s.Table.Players {
		paid += p.Payout
	}
	if r.about.Stakes == match.Pot && (paid != s.Table.Pot() || r.people > 1 && paid != int64(r.people)*conformingStake) {
		r.t.Errorf("a pot of %d paid %d", s.Table.Pot(), paid)
	}
	if held := banktest.Audit(r.t, r.books).Held; held.Sign() != 0 {
		r.t.Errorf("%v chips are still held", held)
	}
	proof := sure(r.runner.VerifyAny(r.t.Context(), r.id))(r.t)
	if proof.Unprovable() == nil && (!proof.Sealed || !proof.Same) {
		r.t.Errorf("it does not replay: %q", proof.Lines)
	}
}
