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
	// last is the reply to their last move, and doing what that was part of.
	last  standin.Message
	doing pastime
	// company is shared by everyone in the server.
	company *company
}

type pastime int

const (
	alone pastime = iota
	inCompany
	planting
)

// regulars seats people ten to a server.
func (h *host) regulars(n int) []*regular { return h.regularsBy(10, n) }

// regularsBy seats so many people to a server. Each server's company begins with a different game.
func (h *host) regularsBy(each, n int) []*regular {
	crowd := make([]*regular, n)
	companies := make([]company, n/each+1)
	for i := range crowd {
		place := standin.Channel(standin.NamedID(fmt.Sprint("server", i/each)), "bar")
		companies[i/each].next = i / each
		crowd[i] = &regular{
			Seat:   h.discord.Join(standin.NewPerson(fmt.Sprint("patron", i)), place),
			friend: fmt.Sprint("@patron", i^1), luck: rand.New(rand.NewPCG(*seed, uint64(i))), company: &companies[i/each],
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

// bet makes nothing but bets, half of them by Bet again.
func (r *regular) bet() (*standin.Interaction, error) {
	if offers(r.last, "Bet again") && r.luck.IntN(2) > 0 {
		return r.Press(r.last, "Bet again")
	}
	return r.Type("/sevens bet amount:5")
}

func offers(m standin.Message, label string) bool {
	return slices.ContainsFunc(m.Buttons(), func(b standin.Component) bool { return b.Label == label && !b.Disabled })
}

// A witness notes the results that players saw, to hold them against the books.
type witness struct {
	mu      sync.Mutex
	pending []*standin.Interaction
	// seen says of each result whether it was the answer to its player's move. Otherwise it
	// may have been drawn again long afterwards, and then has the bankroll of that moment.
	seen map[result]bool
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

// A mix is a way for regulars to play.
type mix func(*regular) (*standin.Interaction, error)

// play keeps the crowd playing alone until the returned function is called.
func (w *witness) play(ctx context.Context, crowd []*regular) (stop func()) {
	return w.playMix(ctx, crowd, (*regular).move)
}

func (w *witness) playMix(ctx context.Context, crowd []*regular, move mix) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var playing sync.WaitGroup
	for _, r := range crowd {
		playing.Go(func() {
			for ctx.Err() == nil {
				in, err := move(r)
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
				w.mu.Lock()
				w.note(r.last, true)
				w.mu.Unlock()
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
	w.pending = slices.DeleteFunc(w.pending, func(in *standin.Interaction) bool {
		shown := false
		for _, m := range in.Messages() {
			shown = shown || !m.Loading
			// A sitting is edited in place, so its earlier results are in the message's earlier versions.
			for _, version := range append(slices.Clone(m.Earlier), m) {
				w.note(version, false)
			}
		}
		return shown || time.Since(in.ID.Time()) > patience
	})
	return len(w.seen)
}

func (w *witness) note(m standin.Message, answer bool) {
	if w.seen == nil {
		w.seen = map[result]bool{}
	}
	if round := provedRound(m); round != 0 {
		// A result that lacks either part is noted without it, and so is not found in the books.
		deal, bankroll := append(finalDeal.FindStringSubmatch(m.Text()), "", "", ""), append(bankrollAfter.FindStringSubmatch(m.Text()), "", "")
		r := result{m.Asker.ID, round, deal[1] + deal[2], strings.ReplaceAll(bankroll[1], ",", "")}
		w.seen[r] = w.seen[r] || answer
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

// testify checks that every result seen is in the books, and that those balance. A bet or a hand must be there under
// a secret that deals what was seen, and with the same bankroll after it. A match must have been settled.
func (w *witness) testify(h *host) {
	h.Helper()
	h.Logf("players saw %d results", w.results())
	booked, lastHeld := h.bookedResults()
	matches := h.roundsWhere(`status = 'settled' AND game NOT IN ('sevens', 'poker')`)
	for r, answer := range w.seen {
		if _, settled := slices.BinarySearch(matches, r.round); settled {
			continue
		}
		b := booked[r.round]
		if !answer && lastHeld[balance{b.account, r.bankroll}] > b.entry {
			b.bankroll = r.bankroll
		}
		if r != b.result {
			h.Errorf("a player saw %+v, but the books have %+v", r, b.result)
		}
	}
	h.run("audit")
}

// A booking is a result as the ledger has it.
type booking struct {
	result
	account, entry int64
}

type balance struct {
	account int64
	chips   string
}

// bookedResults returns each settled bet and hand by its round, and the last entry at which an account held each amount.
func (h *host) bookedResults() (booked map[int64]booking, lastHeld map[balance]int64) {
	rows, err := banktest.SQL(h, h.database).Query(`
		SELECT l.id, l.account_id, l.balance, p.user_id,
			COALESCE(r.id, 0), COALESCE(r.game, ''), COALESCE(r.secret, ''), COALESCE(r.nonce, ''), COALESCE(r.state, '')
		FROM ledger l JOIN members m ON m.id = l.member_id JOIN players p ON p.id = m.player_id
		LEFT JOIN rounds r ON r.id = l.round_id AND l.kind = 'payout' AND r.status = 'settled' AND r.game IN ('sevens', 'poker')
		ORDER BY l.id`)
	h.check(err)
	defer rows.Close()
	booked, lastHeld = map[int64]booking{}, map[balance]int64{}
	for rows.Next() {
		var b booking
		var game, secret, nonce, state string
		h.check(rows.Scan(&b.entry, &b.account, &b.bankroll, &b.user, &b.round, &game, &secret, &nonce, &state))
		lastHeld[balance{b.account, b.bankroll}] = b.entry
		if b.round != 0 {
			b.deal = dealOf(h, game, secret, nonce, state)
			booked[b.round] = b
		}
	}
	h.check(rows.Err())
	return booked, lastHeld
}

// roundsWhere returns the ids of the rounds that meet a condition, in order.
func (h *host) roundsWhere(condition string) (ids []int64) {
	h.Helper()
	db := banktest.SQL(h, h.database)
	defer db.Close()
	rows, err := db.Query(`SELECT id FROM rounds WHERE ` + condition + ` ORDER BY id`)
	h.check(err)
	defer rows.Close()
	for rows.Next() {
		var id int64
		h.check(rows.Scan(&id))
		ids = append(ids, id)
	}
	h.check(rows.Err())
	return ids
}
