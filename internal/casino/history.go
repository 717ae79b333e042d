package casino

import (
	"context"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/saloon/saloon/internal/bank"
)

// historyLength is how many events make a page.
const historyLength = 8

// An Event is one thing that changed, or will change, a player's bankroll.
type Event struct {
	At time.Time
	// Title names the game or the kind of event, and Detail says how a round went.
	Title, Detail string
	Round         RoundID
	// Gift says that the title ends in "to" or "from", and that Other is the name to follow it.
	Gift  bool
	Other string
	// Net is the gain or loss. For an open round it is the stake, as a loss.
	Net      int64
	Bankroll int64
	Season   int
}

// A History is one page of a player's events.
type History struct {
	// Open are the rounds that still hold a stake. Only the first page has them.
	Open   []Event
	Events []Event // newest first
	// Older is the cursor of the next page, or zero on the last.
	Older int64
}

// History returns the page of a player's events at a cursor. The first page's cursor is zero.
func (c *Casino) History(ctx context.Context, p Player, cursor int64) (History, error) {
	return view(ctx, c, func(tx *bank.Tx) (h History, err error) {
		v, err := peek(tx, p)
		if err != nil {
			return h, err
		}
		if cursor == 0 {
			cursor = math.MaxInt64
			if h.Open, err = v.openEvents(); err != nil {
				return h, err
			}
		}
		entries, err := tx.Outcomes(v.member.ID, bank.EntryID(cursor), historyLength+1)
		if err != nil {
			return h, err
		}
		if len(entries) > historyLength {
			entries = entries[:historyLength]
			h.Older = int64(entries[historyLength-1].ID)
		}
		for _, entry := range entries {
			event, err := v.event(entry)
			if err != nil {
				return h, err
			}
			h.Events = append(h.Events, event)
		}
		return h, nil
	})
}

func (v *visit) openEvents() ([]Event, error) {
	rounds, err := v.tx.HeldRounds(v.member.ID)
	if err != nil {
		return nil, err
	}
	var events []Event
	for _, r := range rounds {
		stake, detail, err := describeStake(v.tx, r, v.member.ID)
		if err != nil {
			return nil, err
		}
		events = append(events, Event{
			At: r.OpenedAt.Time(), Title: Game(r.Game).Title(), Detail: detail, Round: r.ID, Net: -stake.Amount, Season: r.Season,
		})
	}
	return events, nil
}

var eventTitles = map[bank.Kind]string{
	bank.Opening: "Starting stake", bank.Start: "New sitting", bank.Daily: "Daily chips",
	bank.Grant: "Grant from the house", bank.Refund: "Stake returned", bank.Gift: "Gift from",
}

func (v *visit) event(e bank.Entry) (Event, error) {
	event := Event{
		At: e.At.Time(), Title: eventTitles[e.Kind], Round: e.Round, Gift: e.Kind == bank.Gift, Other: e.OtherName,
		Net: e.Amount, Bankroll: e.Balance, Season: e.Season,
	}
	if event.Gift && e.Amount < 0 {
		event.Title = "Gift to"
	}
	if e.Kind != bank.Payout {
		return event, nil
	}
	r, err := v.tx.Round(e.Round)
	if err != nil {
		return event, err
	}
	stake, detail, err := describeStake(v.tx, r, v.member.ID)
	event.Title, event.Detail, event.Net = Game(r.Game).Title(), detail, stake.Payout-stake.Amount
	return event, err
}

// describeStake finds a member's stake on a round and says how it went. It fails with bank.ErrNotFound if they have none.
func describeStake(tx *bank.Tx, r bank.Round, member bank.MemberID) (bank.Stake, string, error) {
	stakes, err := tx.Stakes(r.ID)
	if err != nil {
		return bank.Stake{}, "", err
	}
	seat := seatOf(stakes, member)
	if seat < 0 {
		return bank.Stake{}, "", fmt.Errorf("the stake of member %d on round %d: %w", member, r.ID, bank.ErrNotFound)
	}
	d, err := dealerOf(r)
	if err != nil {
		return bank.Stake{}, "", err
	}
	detail, err := d.describe(r, stakes, seat)
	return stakes[seat], detail, err
}

// seatOf returns the index of a member's stake, or -1.
func seatOf(stakes []bank.Stake, member bank.MemberID) int {
	return slices.IndexFunc(stakes, func(s bank.Stake) bool { return s.Member == member })
}
