//go:build unix

package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/saloon/saloon/engine/fair"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/bank/banktest"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/standin"
)

// A regular plays on, whatever becomes of their last move.
type regular struct {
	*standin.Seat
	friend string
	luck   *rand.Rand
	last   standin.Message
	// company is shared by everyone in the server.
	company *company
}

// regulars seats people ten to a server.
func (h *host) regulars(n int) []*regular {
	crowd := make([]*regular, n)
	companies := make([]company, n/10+1)
	for i := range crowd {
		place := standin.Channel(standin.NamedID(fmt.Sprint("server", i/10)), "bar")
		crowd[i] = &regular{
			Seat:   h.discord.Join(standin.NewPerson(fmt.Sprint("player", i)), place),
			friend: fmt.Sprint("@player", i^1), luck: rand.New(rand.NewPCG(8, uint64(i))), company: &companies[i/10],
		}
	}
	return crowd
}

// move makes the next move of mixed play. A poker hand is played out, with two
// holds on average, and half of all bets are followed by Bet again.
func (r *regular) move() (*standin.Interaction, error) {
	last := r.last
	r.last = standin.Message{}
	switch {
	case offers(last, "Draw") && r.luck.IntN(3) > 0:
		return r.PressID(last, last.Buttons()[r.luck.IntN(5)].CustomID)
	case offers(last, "Draw"):
		return r.Press(last, "Draw")
	case offers(last, "Bet again") && r.luck.IntN(2) > 0:
		return r.Press(last, "Bet again")
	}
	n := r.luck.IntN(100)
	for _, kind := range []struct {
		share int
		line  string
	}{
		{35, "/sevens bet amount:5"}, {20, "/poker deal bet:5"}, {10, "/sevens play"}, {10, "/bankroll"}, {7, "/history"},
		{6, "/leaderboard"}, {5, "/western"}, {3, "/daily"}, {3, "/give amount:1 player:" + r.friend},
	} {
		n -= kind.share
		if n < 0 {
			return r.Type(kind.line)
		}
	}
	return r.Type("/island run size:16")
}

func offers(m standin.Message, label string) bool {
	return slices.ContainsFunc(m.Buttons(), func(b standin.Component) bool { return b.Label == label && !b.Disabled })
}

// A witness notes the results that players saw, to hold them against the books.
type witness struct {
	mu      sync.Mutex
	pending []*standin.Interaction
	seen    map[result]bool
	// resumed are the hands that came back in a second message. The first may be
	// brought up to date long after the draw, and then has the bankroll of that moment.
	resumed map[int64]bool
}

// A result is a settled round as one player saw it.
type result struct {
	user  standin.ID
	round int64
	// deal is the final score of a game of dice, or the final cards of a hand.
	deal, bankroll string
}

var (
	finalDeal     = regexp.MustCompile(`final score was (\d+)|(?m)^\*\*((?:\S+[♠♥♦♣] ?){5})\*\*$`)
	resumedHand   = regexp.MustCompile(`(?s)You left this hand open.* round (\d+)`)
	bankrollAfter = regexp.MustCompile(`Bankroll:? \*\*([\d,]+)`)
)

// provedRound returns the round that a result's Proof button is for, or zero if it has none.
func provedRound(m standin.Message) (round int64) {
	for _, b := range m.Buttons() {
		if id, ok := strings.CutPrefix(b.CustomID, match.ProofAction+":"); ok && b.Label == "Proof" {
			round, _ = strconv.ParseInt(id, 10, 64)
		}
	}
	return round
}

// dealOf recomputes from a stored secret and nonce what a player must have been shown.
func dealOf(h *host, game, secret, nonce, state string) string {
	key, err := fair.ParseSecret(secret)
	h.check(err)
	luck := fair.New(key, nonce)
	if game != "poker" {
		return strconv.Itoa(sevens.Play(luck).Score())
	}
	var hand struct{ Held poker.Hold }
	h.check(json.Unmarshal([]byte(state), &hand))
	var cards []string
	for _, card := range poker.Games()[0].Deal(luck).Draw(hand.Held) {
		cards = append(cards, card.Symbol())
	}
	return strings.Join(cards, " ")
}

// play keeps the crowd playing until the returned function is called.
func (w *witness) play(ctx context.Context, crowd []*regular) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var playing sync.WaitGroup
	for _, r := range crowd {
		playing.Go(func() {
			for ctx.Err() == nil {
				in, err := r.move()
				if err != nil { // the bot is offline
					time.Sleep(5 * time.Millisecond)
					continue
				}
				w.mu.Lock()
				w.pending = append(w.pending, in)
				w.mu.Unlock()
				wait, giveUp := context.WithTimeout(ctx, time.Second)
				r.last, _ = in.Reply(wait) // a lost reply leaves no buttons to press
				giveUp()
			}
		})
	}
	return func() {
		cancel()
		playing.Wait()
	}
}

// results counts the results seen so far, late replies included.
func (w *witness) results() int {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.seen == nil {
		w.seen, w.resumed = map[result]bool{}, map[int64]bool{}
	}
	w.pending = slices.DeleteFunc(w.pending, func(in *standin.Interaction) bool {
		shown := false
		for _, m := range in.Messages() {
			shown = shown || !m.Loading
			// A sitting is edited in place, so its earlier results are in the message's earlier versions.
			for _, version := range append(slices.Clone(m.Earlier), m) {
				w.note(version)
			}
		}
		return shown || time.Since(in.ID.Time()) > patience
	})
	return len(w.seen)
}

func (w *witness) note(m standin.Message) {
	if found := resumedHand.FindStringSubmatch(m.Text()); found != nil {
		round, _ := strconv.ParseInt(found[1], 10, 64)
		w.resumed[round] = true
	}
	if round := provedRound(m); round != 0 {
		// A result that lacks either part is noted without it, and so is not found in the books.
		deal, bankroll := append(finalDeal.FindStringSubmatch(m.Text()), "", "", ""), append(bankrollAfter.FindStringSubmatch(m.Text()), "", "")
		w.seen[result{m.Asker.ID, round, deal[1] + deal[2], strings.ReplaceAll(bankroll[1], ",", "")}] = true
	}
}

// seesMore waits until players have seen this many more results.
func (w *witness) seesMore(h *host, n int) {
	h.Helper()
	for want, start := w.results()+n, time.Now(); w.results() < want; time.Sleep(2 * time.Millisecond) {
		if time.Since(start) > patience {
			h.Fatalf("play has stalled at %d results", w.results())
		}
	}
}

// testify checks that every result seen is in the books, under a secret that deals
// what was seen and with the same bankroll after it, and that the books balance.
func (w *witness) testify(h *host) {
	h.Helper()
	h.Logf("players saw %d results", w.results())
	rows, err := banktest.SQL(h, h.database).Query(`
		SELECT p.user_id, r.id, r.game, r.secret, r.nonce, r.state, since.balance, since.id > l.id FROM ledger l JOIN rounds r ON r.id = l.round_id
		JOIN ledger since ON since.account_id = l.account_id AND since.id >= l.id AND (since.id = l.id OR r.game = 'poker')
		JOIN members m ON m.id = l.member_id JOIN players p ON p.id = m.player_id
		WHERE l.kind = 'payout' AND r.status = 'settled'`)
	h.check(err)
	defer rows.Close()
	booked := map[result]bool{}
	for rows.Next() {
		var r result
		var game, secret, nonce, state string
		var later bool
		h.check(rows.Scan(&r.user, &r.round, &game, &secret, &nonce, &state, &r.bankroll, &later))
		if !later || w.resumed[r.round] {
			r.deal = dealOf(h, game, secret, nonce, state)
			booked[r] = true
		}
	}
	h.check(rows.Err())
	for r := range w.seen {
		if !booked[r] {
			h.Errorf("a player saw %+v, which is not in the books", r)
		}
	}
	h.run("audit")
}
