package table

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/draw"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/canvas/canvastest"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/match/matchtest"
)

const channel = -1

func tableOf(names ...string) match.Table {
	t := match.Table{Views: &chat.Views{}, About: &Game.About, Phase: match.Playing}
	for _, name := range names {
		t.Players = append(t.Players, match.Player{Name: name})
	}
	return t
}

// viewFor returns what a seat sees, or the channel.
func viewFor(s state, t match.Table, seat int) bot.Reply {
	t.Private, t.Seat = seat != channel, max(seat, 0)
	return s.view(t.WithShortNames())
}

// stepButtons returns the enabled buttons that make a move in this step only, and their moves.
func stepButtons(view bot.Reply) (buttons []bot.Button, moves []string) {
	for _, b := range slices.Concat(view.Buttons...) {
		if b.Action.Name == match.MoveAction && !b.Disabled && b.Action.Args[1] != chat.Arg(match.AnyStep) {
			buttons, moves = append(buttons, b), append(moves, b.Action.Args[2])
		}
	}
	return buttons, moves
}

func moved(t *testing.T, s state, seat int, move string) state {
	t.Helper()
	next, err := s.move(seat, move)
	if err != nil {
		t.Fatalf("seat %d cannot %s in %+v: %v", seat, move, s.Hand.Table, err)
	}
	return next
}

// withRegularsMoved makes the moves that the runner would make at once.
func withRegularsMoved(t *testing.T, s state, luck *rand.Rand) state {
	for {
		waiting := s.status().Waiting
		at := slices.IndexFunc(waiting, func(seat int) bool { return !s.isPerson(seat) })
		if at < 0 {
			return s
		}
		s = moved(t, s, waiting[at], s.regularMove(waiting[at], match.Temperament(waiting[at]%3), luck))
	}
}

// An event is a press or, with no move, a timer that runs out.
type event struct {
	seat          int
	move          string
	before, after state
}

// playAtRandom plays seeded matches by pressing the buttons that each seat is shown, and reports each event.
func playAtRandom(t *testing.T, matches int, name string, see func(match.Table, event)) {
	for seed := range uint64(matches) {
		luck := rand.New(rand.NewPCG(seed, 0))
		setup := match.Setup{Seats: 2 + int(seed%5), Ante: []int64{0, 100, 137, 1e12}[seed%4], Options: "5"}
		var names []string
		for seat := range setup.Seats {
			names = append(names, fmt.Sprint(seat, name))
			if seat > 0 && seed%3 == 0 {
				setup.Regulars = append(setup.Regulars, seat)
			}
		}
		s, err := start(setup, luck)
		if err != nil {
			t.Fatal(err)
		}
		for table := tableOf(names...); !s.Over && !t.Failed(); {
			e := randomEvent(t, s, table, luck)
			e.after = withRegularsMoved(t, e.after, luck)
			see(table, e)
			s = e.after
		}
		if t.Failed() {
			t.Fatalf("that was seed %d", seed)
		}
	}
}

func randomEvent(t *testing.T, s state, table match.Table, luck *rand.Rand) event {
	waiting := s.Waiting()
	if s.Paused || len(waiting) == 0 || luck.IntN(12) == 0 {
		return event{before: s, after: s.timeout()}
	}
	seat := waiting[luck.IntN(len(waiting))]
	_, moves := stepButtons(viewFor(s, table, seat))
	if len(moves) == 0 {
		t.Fatalf("seat %d is awaited in %+v, and has no button", seat, s.Hand.Table)
	}
	move := moves[luck.IntN(len(moves))]
	if luck.IntN(2) == 0 && slices.Contains(moves, drawMove) {
		move = drawMove
	}
	return event{seat, move, s, moved(t, s, seat, move)}
}

func TestEveryButtonDoesWhatItSays(t *testing.T) {
	t.Parallel()
	playAtRandom(t, 30, "", func(table match.Table, e event) {
		s := e.after
		if s.Over || !s.Hand.Stage.Betting() {
			return
		}
		for seat := channel; seat < len(s.Seats); seat++ {
			buttons, moves := stepButtons(viewFor(s, table, seat))
			if seat != channel && seat != s.Hand.Turn && len(buttons) > 0 {
				t.Errorf("seat %d is offered %q out of turn", seat, moves)
			}
			for i, b := range buttons {
				after := moved(t, s, s.Hand.Turn, moves[i])
				done := after.Hand.Log[min(len(s.Hand.Log), len(after.Hand.Log)-1)]
				if after.Number > s.Number {
					done = after.Past[s.Number-1].Last
				}
				label := map[draw.Verb]string{
					draw.Fold: "Fold", draw.Check: "Check", draw.Call: "Call " + number(done.Chips),
					draw.Bet: "Bet " + number(done.To), draw.Raise: "Raise to " + number(done.To),
				}[done.Verb]
				if b.Label != label || done.AllIn {
					t.Errorf("%q does %+v", b.Label, done)
				}
			}
		}
	})
}

// A tap that comes just after the player's own, or just after their time ran out, lands on whatever is shown next.
func TestASecondOrLateTapFindsNoButton(t *testing.T) {
	t.Parallel()
	playAtRandom(t, 60, "", func(table match.Table, e event) {
		tapping := []int{e.seat}
		if e.move == "" {
			tapping = e.before.Waiting()
		}
		if e.before.Paused || e.after.Step == e.before.Step {
			return
		}
		for _, seat := range tapping {
			_, moves := stepButtons(viewFor(e.after, table, seat))
			if slices.ContainsFunc(moves, func(move string) bool { return move != readyMove }) {
				t.Errorf("after %q seat %d can at once %q", e.move, seat, moves)
			}
		}
	})
}

// withOtherSecrets changes every card and mark that a seat, or the channel, may not see.
func withOtherSecrets(s state, viewer int, luck *rand.Rand) state {
	other := func() (hand poker.Hand) {
		for i, card := range luck.Perm(int(poker.Joker))[:len(hand)] {
			hand[i] = poker.Card(card)
		}
		return hand
	}
	s.Deals = make([]poker.Card, len(s.Deals))
	s.Hand.Holdings, s.Past = slices.Clone(s.Hand.Holdings), slices.Clone(s.Past)
	for seat := range s.Hand.Holdings {
		own := &s.Hand.Holdings[seat]
		own.Spares = [draw.MaxDraw]poker.Card{}
		if seat != viewer && (s.Hand.Stage != draw.Showdown || !s.Hand.Players[seat].Live()) {
			own.Cards, own.Hold = other(), poker.Hold(luck.IntN(32))
		}
	}
	for i := range s.Past {
		r := &s.Past[i]
		r.Cards, r.Fooled = slices.Clone(r.Cards), nil
		for seat := range r.Cards {
			if !slices.Contains(r.Pots[0].Seats, seat) || r.Unseen() && !r.Shown {
				r.Cards[seat] = other()
			}
		}
	}
	return s
}

func TestNoViewDependsOnWhatItMayNotSee(t *testing.T) {
	t.Parallel()
	luck := rand.New(rand.NewPCG(1, 1))
	playAtRandom(t, 15, "", func(table match.Table, e event) {
		s := e.after
		if s.Over {
			return
		}
		for _, seat := range []int{channel, luck.IntN(len(s.Seats))} {
			all := func(s state) string {
				view := viewFor(s, table, seat)
				return fmt.Sprintf("%s\n%+v\n%+v\n%+v\n%s", view.Text, view.Embeds, view.Buttons, s.scene(table), s.Describe(table, max(seat, 0)))
			}
			if diff := cmp.Diff(all(s), all(withOtherSecrets(s, seat, luck))); diff != "" {
				t.Errorf("seat %d can tell:\n%s", seat, diff)
			}
		}
	})
}

func TestTheLongestNamesFit(t *testing.T) {
	t.Parallel()
	const longest, roomForTheRunner = 2000, 500
	playAtRandom(t, 20, strings.Repeat("*", 31), func(table match.Table, e event) {
		for _, seat := range []int{channel, e.seat} {
			view, room := viewFor(e.after, table, seat), longest
			if e.after.Over {
				room -= roomForTheRunner
			}
			if utf8.RuneCountInString(view.Text) > room || slices.ContainsFunc(view.Buttons, func(row []bot.Button) bool { return len(row) > 5 }) {
				t.Errorf("too much:\n%s\n%v", view.Text, view.Buttons)
			}
		}
	})
}

func TestPicturesAreLegible(t *testing.T) {
	t.Parallel()
	playAtRandom(t, 5, strings.Repeat("W", 31), func(table match.Table, e event) {
		if s := e.after; s.Over {
			canvastest.Legible(t)(drawStacks(s.Match, table.PictureNames(), "Everyone ends level"))
			canvastest.Legible(t)(pastScene(s.Past[0], "Hand 1, face up", table.PictureNames(), true).png())
		} else if s.Step == 3 && !s.Paused {
			canvastest.Legible(t)(s.scene(table).png())
		}
	})
}

// dealt starts a hand for 1,000 each, in which the last seat deals, with these stacks and hands.
func dealt(t *testing.T, stacks []int64, hands ...string) state {
	s, err := start(match.Setup{Seats: len(stacks)}, rand.New(rand.NewPCG(1, 1)))
	if err != nil {
		t.Fatal(err)
	}
	o := draw.Opening{BigSeat: 1, Small: 20, Big: 40, Cards: s.Deal(1)}
	for seat, stack := range stacks {
		o.Players = append(o.Players, draw.Player{Stack: stack})
		for i, name := range strings.Fields(hands[seat]) {
			o.Cards[seat*draw.CardsPerSeat+i] = poker.Card(4*strings.IndexByte("23456789TJQKA", name[0]) + strings.IndexByte("cdhs", name[1]))
		}
	}
	s.Big, s.Hand, s.Paused = o.BigSeat, draw.NewHand(o), false
	return s
}

// bets makes moves, each for the seat to act, and waits out any pause.
func bets(t *testing.T, s state, moves ...string) state {
	t.Helper()
	for _, move := range moves {
		s = state{Match: moved(t, s, s.Hand.Turn, move).Match}
	}
	return s
}

func TestAShowdownExplainsEachPot(t *testing.T) {
	t.Parallel()
	table := tableOf("ann", "bob", "cal", "dee")
	for name, c := range map[string]struct {
		stacks        []int64
		hands         []string
		before, after []string
		want          []string
	}{
		"a blind takes a whole stack, and two more go all in": {
			[]int64{15, 100, 300, 900}, []string{"Ah Ac Ad 2c 3c", "Kh Kc Kd 2d 3d", "Qh Qc 9d 2h 3h", "Qd Qs 8d 2s 3s"},
			[]string{"raise:300", "call", "call"}, nil,
			[]string{
				"**ann takes the main pot of 60** with three aces, beating three kings.",
				"**bob takes a side pot of 255** with three kings, beating a pair of queens.",
				"**cal takes a side pot of 400** with a pair of queens. dee has the same, but the nine beside it beats the eight.",
			},
		},
		"one hand takes two pots": {
			[]int64{40, 100, 100, 900}, []string{"Kh Kc Kd 2d 3d", "Ah Ac Ad 2c 3c", "Qh Qc 9d 2h 3h", "Qd Qs 8d 2s 3s"},
			[]string{"raise:100", "fold", "call", "call"}, nil,
			[]string{"**bob takes the main pot of 120** with three aces, beating three kings.", "**bob takes a side pot of 120** too, beating a pair of queens."},
		},
		"a split, and a side pot that nobody contests": {
			[]int64{40, 900, 900, 900}, []string{"Ah Kc Qd Jc 9c", "As Kd Qh Jd 9d", "2c 3c 4c 5c 7d", "2d 3d 4d 5d 7h"},
			[]string{"raise:100", "fold", "call", "call"}, []string{"raise:40", "fold"},
			[]string{"**ann and bob split the main pot of 120** with ace high.", "**bob takes a side pot of 120**, which no other hand paid into."},
		},
	} {
		s := bets(t, dealt(t, c.stacks, c.hands...), c.before...)
		s = bets(t, state{Match: s.Timeout()}, c.after...)
		if diff := cmp.Diff(strings.Join(c.want, "\n"), s.headline(table)); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

func TestAShowdownNamesAllWhoseDrawTheTimerMade(t *testing.T) {
	t.Parallel()
	s := bets(t, dealt(t, []int64{1000, 1000}, "", ""), "raise:1000", "call")
	if got := story(tableOf("ann", "bob"), s.Timeout().Hand.Table, 1); got != "The timer keeps all five for bob and ann." {
		t.Error(got)
	}
}

func TestAnAllInTooSmallToReopenTheBettingOffersNoRaise(t *testing.T) {
	t.Parallel()
	s := bets(t, dealt(t, []int64{150, 1000, 1000}, "", "", ""), "raise:120", "raise:150", "call")
	var labels []string
	for _, b := range slices.Concat(s.betButtons(tableOf("ann", "bob", "cal"))...) {
		labels = append(labels, b.Label)
	}
	if _, err := s.Form(match.Table{}, 2, typedMove); !slices.Equal(labels, []string{"Fold", "Call 30"}) || !strings.Contains(fmt.Sprint(err), "less than a full raise") {
		t.Errorf("the first raiser is offered %q, and the form says %v", labels, err)
	}
}

func TestAShortStackIsToldWhatACallCouldWin(t *testing.T) {
	t.Parallel()
	s := bets(t, dealt(t, []int64{100, 1000, 1000}, "", "", ""), "raise:900")
	const want = "**ann's turn: 80 to call, which is all in.** The pot is 960, of which a call could win 240."
	if got := s.headline(tableOf("ann", "bob", "cal")); !strings.HasPrefix(got, want) {
		t.Error(got)
	}
}

func TestAmountsAsTyped(t *testing.T) {
	t.Parallel()
	s := dealt(t, []int64{2000, 2000, 2000}, "", "", "")
	for text, want := range map[string]string{
		"200": "200", " 1,500 ": "1,500", "1.5k": "1,500", "２００": "200", "200 chips": "200", "Raise to 200": "200", "bet 200": "200",
		"min": "80", "Half Pot": "90", "1/2 pot": "90", "POT": "140", "all": "2,000", "All in": "2,000", "all-in": "2,000", "max": "2,000",
		"half": "your stack, 1,000, or of the pot, 30", "raise 200": "can't read", "79": "from 80 to 2,000", "2001": "from 80 to 2,000",
		"0": "from 80 to 2,000", "-5": "negative", "99.5": "whole", "NaN": "can't read", strings.Repeat("9", 30): "No amount may be over",
	} {
		after, err := s.move(2, match.TypedMove(typedMove, text))
		if got := number(after.Hand.HighBet()); err == nil && got != want || err != nil && (!strings.Contains(err.Error(), want) || got != "40") {
			t.Errorf("%q makes the bet %s, with the error %v; want %s", text, got, err, want)
		}
	}
}

func TestTrophies(t *testing.T) {
	t.Parallel()
	const junk, kings, aces = "7c 4d 2c 3d 9h", "Kc Kd 2h 3s 9s", "Ac Ad 2d 3c 9c"
	ended := func(s state) state {
		s.Over = true
		return s
	}
	allIn := func(s state, calls int) state {
		return ended(state{Match: bets(t, s, append([]string{"raise:1000"}, slices.Repeat([]string{"call"}, calls)...)...).Timeout()})
	}
	comeback := allIn(dealt(t, []int64{1000, 1000}, aces, kings), 1)
	comeback.Past = append([]draw.Result{{Stacks: []int64{200, 1800}, Pots: []draw.Pot{{Seats: []int{1}}}}}, comeback.Past...)
	for name, c := range map[string]struct {
		state state
		want  []string
	}{
		"a large bluff":   {ended(bets(t, dealt(t, []int64{1000, 1000}, junk, kings), "call", "raise:250", "raise:800", "fold")), []string{"poker-face"}},
		"a small bluff":   {ended(bets(t, dealt(t, []int64{1000, 1000}, junk, kings), "call", "raise:249", "raise:800", "fold")), nil},
		"a sweep of four": {allIn(dealt(t, []int64{1000, 1000, 1000, 1000}, aces, kings, junk, junk), 3), []string{"every-chip"}},
		"a sweep of two":  {allIn(dealt(t, []int64{1000, 1000}, aces, kings), 1), nil},
		"a comeback":      {comeback, []string{"chip-and-chair"}},
	} {
		if got := matchtest.Earned(trophies, c.state, match.Result{}, nil); !slices.Equal(got, c.want) {
			t.Errorf("%s earns %q, want %q", name, got, c.want)
		}
	}
}

// Four people who bet like the regulars take five seconds over a bet and ten over the draw, and never press Ready.
func TestEightHandsForFourTakeUnderTenMinutes(t *testing.T) {
	t.Parallel()
	var lengths []time.Duration
	for seed := range uint64(100) {
		luck := rand.New(rand.NewPCG(seed, 0))
		s, err := start(match.Setup{Seats: 4}, luck)
		if err != nil {
			t.Fatal(err)
		}
		var length time.Duration
		for !s.Over {
			status := s.status()
			if len(status.Waiting) == 0 {
				s, length = s.timeout(), length+status.Timer
				continue
			}
			length += map[bool]time.Duration{true: 5 * time.Second, false: 10 * time.Second}[s.Hand.Stage.Betting()]
			for _, seat := range status.Waiting {
				s = moved(t, s, seat, s.regularMove(seat, match.Temperament(seat%3), luck))
			}
		}
		lengths = append(lengths, length)
	}
	slices.Sort(lengths)
	t.Logf("the median is %v, and the longest %v", lengths[50], lengths[99])
	if lengths[99] > 10*time.Minute {
		t.Error("that is too long")
	}
}
